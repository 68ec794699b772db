import { chime, explosion, pop } from '../../platform/stock-sounds.js';
import { sound, voice, type Sound, type Voice } from '../../platform/synth.js';

/** Eighth notes that swing. */
function swung(step: number, ...voices: Voice[]): Sound {
  return { step, swing: 0.3, voices };
}

const ride = voice('noise', 0.045, 16, 'C8 . C8 C8');

export const sounds = {
  title: swung(
    0.27,
    voice('keys', 0.18, 2, '. A4 C5 E5 G5 - F5 E5 | - - B4 D5 F5 Ab5 G5 F5 | E5 - - D5 - - - -'),
    voice(
      'keys',
      0.06,
      1,
      'F3+A3+C4+E4 - - - - - - - | F3+Ab3+B3+E4 - - - - - - - | E3+G3+B3+D4 - - - - - - -',
    ),
    voice('triangle', 0.3, 2, 'D2 - - - A2 - - - | G2 - - - Db2 - - - | C2 - - - - - - -'),
  ),
  music: swung(
    0.2,
    voice(
      'keys',
      0.15,
      3,
      `. G4 Bb4 C5 Eb5 - D5 C5 | - - . G4 Bb4 B4 C5 . | . C5 Eb5 F5 Ab5 - G5 F5 | - - . Eb5 F5 F#5 G5 . |
       Bb5 - G5 Eb5 - C5 Eb5 Gb5 | F5 - D5 B4 - Ab4 G4 F4 | Eb4 G4 Bb4 D5 - - C5 - | . . . . Eb5 Db5 B4 Ab4`,
    ),
    voice(
      'keys',
      0.05,
      5,
      `Eb3+Bb3+D4 - . Eb3+Bb3+D4 . . . . | . Eb3+A3+D4 - . . . . . | Ab3+Eb4+G4 - . Ab3+Eb4+G4 . . . . | . Ab3+D4+G4 - . . . . . |
       Gb3+C4+F4 - . Gb3+C4+F4 . . . . | F3+B3+Eb4 - . F3+B3+Eb4 . . . . | Eb3+Bb3+D4 - . Eb3+Bb3+D4 . . . . | . F3+B3+Eb4 - . . . . .`,
    ),
    voice(
      'triangle',
      0.32,
      4,
      `C2 - D2 - Eb2 - G2 - | C3 - Bb2 - G2 - Gb2 - | F2 - Ab2 - C3 - Eb3 - | D3 - Bb2 - F2 - A2 - |
       Ab2 - C3 - Eb3 - Ab2 - | G2 - B2 - D3 - Db3 - | C3 - G2 - Eb2 - A2 - | Ab2 - G2 - D2 - Db2 -`,
    ),
    ride,
  ),
  won: swung(
    0.16,
    voice('keys', 0.18, 2, 'G4 A4 C5 E5 G5 A5 . C6 | - - D6+A5+E5 - - - - -'),
    voice('triangle', 0.3, 2, 'C3 - E3 - F3 - G3 - | G2 - C2 - - - - -'),
    ride,
  ),
  lost: swung(
    0.28,
    voice('keys', 0.18, 2, '. . G5 Gb5 F5 Eb5 C5 B4 | D5+G4+Eb4 - - - - -'),
    voice('triangle', 0.3, 2, '. . Ab2 - - - G2 - | C2 - - - - -'),
  ),
  shot: sound(0.08, voice('sine', 0.13, 28, 'E6', -120)),
  enemyShot: sound(0.14, voice('saw', 0.12, 14, 'A3', 50)),
  dive: sound(0.4, voice('triangle', 0.14, 4, 'C6', -30)),
  blocked: sound(0.08, voice('keys', 0.15, 40, 'B6')),
  hit: pop,
  crash: explosion,
  level: chime,
};
