import { fanfare } from '../../platform/stock-sounds.js';
import { sound, voice } from '../../platform/synth.js';

export const sounds = {
  music: sound(
    0.156,
    voice(
      'keys',
      0.2,
      9,
      `D5 . F#5 A5 . F#5 G5 A5 | B5 . A5 . F#5 . D5 . | C5 . E5 G5 . E5 F#5 G5 | A5 . G5 . E5 . C5 . |
       D5 . F#5 A5 . F#5 G5 A5 | D6 . C6 . B5 . A5 . | G5 B5 . G5 E5 G5 . C5 | D5 . A4 C5 D5 - . .`,
    ),
    voice(
      'triangle',
      0.3,
      6,
      'D3 . . A2 . . D3 . | D3 . . A2 . . D3 . | C3 . . G2 . . C3 . | C3 . . G2 . . A2 .',
    ),
    voice('sine', 0.2, 24, 'G3 . . D4 D4 . G3 D4', -30),
    voice('noise', 0.04, 40, 'C8'),
  ),
  collect: sound(0.05, voice('keys', 0.3, 9, 'A5 D6 F#6 A6 - - -')),
  vanish: sound(0.22, voice('triangle', 0.25, 9, 'A4', -50)),
  countdown: sound(0.1, voice('square', 0.16, 14, 'D6')),
  won: fanfare,
  timeup: sound(
    0.14,
    voice('keys', 0.25, 4, 'A5 F#5 D5 . G5 E5 C5 . D5+F#5+A5 - - -'),
    voice('triangle', 0.3, 3, 'D3 - - . C3 - - . D2 - - -'),
  ),
};
