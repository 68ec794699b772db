import { chime, explosion, fanfare, pop } from '../../platform/stock-sounds.js';
import { sound, voice } from '../../platform/synth.js';

export const sounds = {
  music: sound(
    0.19,
    voice(
      'triangle',
      0.17,
      2,
      `E5 - - B5 - - A5 G#5 | F#5 - - - . . C#5 D#5 | E5 - - B5 - - C#6 D#6 | A#5 - - - - - . . |
       A5 - - E5 - - C#5 E5 | G#5 - - E5 - - B4 . | A4 C#5 E5 G#5 F#5 - D#5 B4 | E5 - - - . . . .`,
    ),
    voice(
      'saw',
      0.2,
      8,
      `E2 . E3 E2 . B2 D#3 E3 | F#2 . F#3 F#2 . C#3 E3 F#3 | E2 . E3 E2 . B2 D#3 E3 | F#2 . F#3 F#2 . C#3 E3 F#3 |
       A2 . A3 A2 . E3 G#3 A3 | C#2 . C#3 C#2 . G#2 B2 C#3 | F#2 . F#3 F#2 B2 . B3 B2 | E2 . E3 E2 . B1 C#2 D#2`,
    ),
    voice('sine', 0.28, 20, 'G2 . . G2 . . . .', -80),
    voice('noise', 0.07, 24, 'C8 . G5 . C8 C8 G5 .'),
  ),
  shot: sound(0.1, voice('saw', 0.12, 22, 'E5+B5', -100)),
  jump: sound(0.3, voice('triangle', 0.3, 7, 'B3', 55)),
  clear: sound(0.05, voice('keys', 0.14, 14, 'B5 E6 -')),
  bomb: sound(0.5, voice('sine', 0.08, 3, 'B6', -22)),
  impact: sound(0.3, voice('noise', 0.25, 12, 'E4', -40)),
  hit: pop,
  crash: explosion,
  level: chime,
  won: fanfare,
  lost: sound(
    0.22,
    voice('triangle', 0.28, 2, '. . B5 G5 E5 C5 B4 - -'),
    voice('saw', 0.15, 2, '. . C3 - A2 - E2 - -'),
  ),
};
