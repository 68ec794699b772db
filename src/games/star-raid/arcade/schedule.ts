import { cycle, type Random } from '../../../engine-rules.js';
import { HAZARDS, SQUADS, type Encounter } from './encounters.js';
import type { Enemy } from './enemy.js';
import type { PowerName } from './loot.js';

/** Game seconds. Every wave is as long, however it is played, so that a ghost meets what the player meets. */
export const WAVE = { seconds: 75, alarmAt: 48, carrierAt: 50 };
const GENTLE_SECONDS = 20;
/** Game seconds from one encounter to the next, in each wave. */
const INTERVALS = [2.4, 1.8, 1.5, 1.3, 1.15];
/** A new breed has the sky to itself for this long. */
const DEBUT_SECONDS = 3.2;
const MOST_STRENGTH = 3;
const HAZARD_CHANCE = 0.75;
/** What the leaders tow, in turn. */
const CARGO: (PowerName | null)[] = [null, 'gun', null, 'shield', null, 'nova', 'magnet', 'gun', null, null];
const CARGO_LATER: (PowerName | null)[] = [
  null,
  'gun',
  null,
  null,
  'nova',
  null,
  null,
  'magnet',
  null,
  'gun',
  null,
  null,
  'shield',
  null,
];
const DEBUTS = [...SQUADS, ...HAZARDS].filter(({ isDebut }) => isDebut).sort((a, b) => a.from - b.from);

/** Says what comes when. It knows nothing of play, so a seed is one course for everyone. */
export class Schedule {
  /** The game second of the next launch. */
  nextAt = 0.6;
  #squads = 0;
  #last: Encounter | null = null;
  #lastSquad: Encounter | null = null;

  constructor(private readonly course: Random) {}

  /** The enemies that are due. None means a lull, while the sky clears for something new. */
  launch(): Enemy[] {
    const now = this.nextAt;
    const waves = Math.floor(now / WAVE.seconds);
    const carrierAt = waves * WAVE.seconds + WAVE.carrierAt;
    const debut = DEBUTS.find(({ from }) => from >= now && from < carrierAt);
    const isDebut = debut?.from === now;
    const encounter = isDebut ? debut : this.#pick(now, (debut?.from ?? carrierAt) - now);
    if (!encounter) {
      this.nextAt = debut?.from ?? (waves + 1) * WAVE.seconds + 1;
      return [];
    }
    this.nextAt += isDebut ? DEBUT_SECONDS : cycle(INTERVALS, Math.min(waves, INTERVALS.length - 1));
    this.#last = encounter;
    const isSquad = SQUADS.includes(encounter);
    if (isSquad) this.#lastSquad = encounter;
    return encounter.launch({
      course: this.course,
      strength: Math.min(MOST_STRENGTH, waves),
      isGentle: now < GENTLE_SECONDS,
      cargo: isSquad ? this.#nextCargo() : null,
    });
  }

  /** Two hazards never follow each other, nor two squads of one kind where there is a choice. */
  #pick(now: number, secondsFree: number): Encounter | undefined {
    const fits = ({ from, seconds }: Encounter): boolean => from <= now && seconds <= secondsFree;
    const hazards = HAZARDS.filter(fits);
    const mayBeHazard = this.#last === this.#lastSquad && hazards.length > 0;
    if (mayBeHazard && this.course.chance(HAZARD_CHANCE)) return this.course.pick(hazards);
    const squads = SQUADS.filter(fits);
    return this.course.pick(squads.length > 1 ? squads.filter((each) => each !== this.#lastSquad) : squads);
  }

  #nextCargo(): PowerName | null {
    const turn = this.#squads++;
    return cycle(turn < CARGO.length ? CARGO : CARGO_LATER, turn);
  }
}
