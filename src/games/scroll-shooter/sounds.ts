import { chime, explosion, fanfare, pop } from '../../platform/stock-sounds.js';
import { sound, voice } from '../../platform/synth.js';

export const sounds = {
  music: sound(
    0.21,
    voice(
      'square',
      0.09,
      3,
      `E5 - B4 E5 G5 - F#5 E5 | G5 - E5 C5 E5 - - . | D5 - B4 D5 G5 - A5 B5 | A5 - F#5 D5 F#5 - - . |
       E5 - B4 E5 G5 - A5 B5 | C6 - B5 G5 E5 - - . | A5 - G5 E5 C5 - E5 G5 | F#5 - D#5 B4 D#5 - F#5 .`,
    ),
    voice(
      'saw',
      0.2,
      7,
      `E2 E2 E3 E2 E2 E3 E2 D3 | C2 C2 C3 C2 C2 C3 C2 C3 | G2 G2 G3 G2 G2 G3 G2 G3 | D2 D2 D3 D2 D2 D3 D2 D3 |
       E2 E2 E3 E2 E2 E3 E2 D3 | C2 C2 C3 C2 C2 C3 C2 C3 | A2 A2 A3 A2 A2 A3 A2 A3 | B2 B2 B3 B2 B2 B3 B2 B3`,
    ),
    voice('sine', 0.3, 18, 'A2 . . . A2 A2 . .', -90),
    voice('noise', 0.07, 26, '. C8 C6 C8'),
  ),
  shot: sound(0.12, voice('square', 0.12, 20, 'B5', -130)),
  blocked: sound(0.06, voice('noise', 0.12, 50, 'G5')),
  hit: pop,
  crash: explosion,
  level: chime,
  won: fanfare,
  lost: sound(
    0.2,
    voice('square', 0.12, 3, '. . B4 G4 F#4 E4 - -'),
    voice('triangle', 0.3, 2, '. . C3 - B2 E2 - -'),
  ),
  left: sound(0.09, voice('triangle', 0.5, 8, 'A4')),
  right: sound(0.09, voice('triangle', 0.5, 8, 'E6')),
};
