import { fanfare } from '../../platform/stock-sounds.js';
import { sound, voice } from '../../platform/synth.js';

export const sounds = {
  music: sound(
    0.17,
    voice(
      'square',
      0.1,
      7,
      `G4 . G4 G4 Bb4 . G4 . | D5 . C5 Bb4 C5 - . . | F4 . F4 F4 A4 . F4 . | C5 . Bb4 A4 Bb4 - . . |
       Eb5 . Eb5 D5 C5 . G4 . | D5 . D5 C5 Bb4 . G4 . | A4 Bb4 C5 . Eb5 . C5 . | D5 . F#4 . A4 . D4 .`,
    ),
    voice(
      'square',
      0.15,
      10,
      `G2 . D3 . G2 . D3 . | G2 . D3 . G2 . D3 . | F2 . C3 . F2 . C3 . | F2 . C3 . Bb2 . F3 . |
       C3 . G2 . C3 . G2 . | G2 . D3 . G2 . D3 . | A2 . Eb3 . A2 . Eb3 . | D3 . A2 . D3 C3 Bb2 A2`,
    ),
    voice('noise', 0.08, 35, '. . C6 . . . C6 C6'),
  ),
  shot: sound(0.035, voice('square', 0.15, 8, 'G5 D5 G4')),
  enemyShot: sound(0.045, voice('square', 0.15, 8, 'C#4 G3')),
  blocked: sound(0.07, voice('noise', 0.18, 30, 'C4')),
  hit: sound(0.06, voice('noise', 0.3, 8, 'G5 C5 G4 C4'), voice('square', 0.1, 9, 'D6 G6 - -')),
  crash: sound(0.11, voice('noise', 0.45, 4, 'C5 G4 C4 G3 C3')),
  level: sound(0.08, voice('square', 0.15, 5, 'G4 B4 D5 G5 . D5 G5 - -')),
  won: fanfare,
  lost: sound(0.16, voice('square', 0.15, 3, '. . . D5 C#5 C5 B4 . G3 - -')),
};
