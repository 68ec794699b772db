/** The level that each sound should have, and the level that it has. Vite loads this file, for the sources' sake. */
import { SAMPLE_RATE, synthesise } from '../../src/audio/synth.js';
import { burstLoudness, integratedLoudness, peakOf } from './loudness.js';

export const MUSIC_LUFS = -25;
/** How far, in LU, a sound may be from its level. So any two of a role are within twice this. */
export const TOLERANCE = 1;

/** `level` is in LU over the music. */
export const ROLES = {
  tune: { level: 0, names: ['music'] },
  tick: { level: -3, names: ['blocked', 'clear', 'vanish', 'dent'] },
  shot: { level: -1, names: ['shot', 'enemyShot', 'jump', 'impact', 'bomb', 'dive', 'warning'] },
  hit: { level: 3, names: ['hit', 'pop', 'collect', 'score', 'countdown', 'pickup', 'chain'] },
  jingle: { level: 5, names: ['title', 'level', 'won', 'lost', 'timeup', 'alarm'] },
  crash: { level: 7, names: ['crash', 'bossFall'] },
  guide: { level: 7, names: ['left', 'right'] },
};

/** A sound this long is a tune, whatever its name. */
const TUNE_SECONDS = 8;

function measure(name, sound) {
  const samples = synthesise(sound);
  const named = Object.keys(ROLES).find((each) => ROLES[each].names.includes(name));
  const isTune = /music/i.test(name) || samples.length >= TUNE_SECONDS * SAMPLE_RATE;
  const role = named ?? (isTune ? 'tune' : 'other');
  const loudness = (role === 'tune' ? integratedLoudness : burstLoudness)(samples, SAMPLE_RATE);
  return { name, role, loudness, peak: peakOf(samples) };
}

const isSound = (value) => Array.isArray(value?.voices);

/** A module's sounds, in its exported tables. A sound that is exported alone counts if no table has it. */
function soundsOf(module) {
  const inTables = Object.values(module).flatMap((table) => Object.entries(table));
  const alone = Object.entries(module).filter(([, sound]) => !inTables.some(([, other]) => other === sound));
  return [...inTables, ...alone].filter(([, sound]) => isSound(sound));
}

/** Every file of sounds, so that a new one is held to the mix without being listed. */
export const MIXES = Object.entries(import.meta.glob('../../src/**/*sounds.ts', { eager: true })).map(
  ([path, module]) => ({
    file: path.replace('../../', ''),
    sounds: soundsOf(module).map(([name, sound]) => measure(name, sound)),
  }),
);
