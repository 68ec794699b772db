import { ScrollShooter } from 'scroll-shooter';
import type {
  BodySnapshot,
  EventDetails,
  GameElement,
  GameEventMap,
  GameEvents,
  Input,
  KeyAction,
  KeyMap,
  Label,
  Labels,
  Outcome,
  Phase,
  Pilot,
  ProblemCode,
  Snapshot,
  SoundOverrides,
  Source,
} from 'scroll-shooter';
import * as all from 'scroll-shooter/all';
import { BlockTank } from 'scroll-shooter/block-tank';
import * as elements from 'scroll-shooter/elements';
import { GemRush } from 'scroll-shooter/gem-rush';
import { MoonRover } from 'scroll-shooter/moon-rover';
import { StarRaid } from 'scroll-shooter/star-raid';

const el: GameElement = new GemRush();
export const games: GameElement[] = [
  new ScrollShooter(),
  new BlockTank(),
  new StarRaid(),
  new MoonRover(),
  new all.GemRush(),
  new elements.BlockTank(),
];
export const node: HTMLElement = el;

const shooter: ScrollShooter = document.createElement('scroll-shooter');
const tank: BlockTank = document.querySelector('block-tank')!;
const raid: StarRaid = document.createElement('star-raid');
const gems: GemRush = document.createElement('gem-rush');
const rover: MoonRover = document.createElement('moon-rover');

for (const game of [shooter, tank, raid, gems, rover]) {
  game.speed = game.targetScore = game.volume = game.speed + game.targetScore + game.volume;
  game.autostart = game.disabled = game.muted = game.autostart && game.disabled && game.muted;
  game.seed =
    game.storageKey =
    game.playerName =
    game.playerImage =
      game.seed ?? game.storageKey ?? game.playerName;
  game.seed = null;
  game.endDialog = 'native';
  game.touchControls = 'never';
  game.slowMode = 'off';
}
export const numbers: number[] = [
  shooter.obstacleRate,
  shooter.obstacleRamp,
  shooter.enemies,
  shooter.lives,
  shooter.hitbox,
  tank.lives,
  tank.startLevel,
  raid.lives,
  raid.duration,
  gems.duration,
  gems.gemLifetime,
  rover.lives,
  el.score,
  el.seconds,
  el.best,
];
export const images: (string | null)[] = [
  ...[shooter.safeTile, shooter.obstacleTile, shooter.enemyImage, shooter.missileImage],
  ...[
    tank.enemyImage,
    tank.hunterImage,
    tank.missileImage,
    tank.bulletImage,
    tank.wallTile,
    tank.backgroundImage,
  ],
  ...[
    raid.enemyImage,
    raid.missileImage,
    raid.bulletImage,
    raid.backgroundImage,
    raid.starImage,
    raid.farTile,
    raid.nearTile,
  ],
  ...[gems.gemImage, gems.fireImage, gems.backgroundImage],
  ...[
    rover.wheelImage,
    rover.enemyImage,
    rover.missileImage,
    rover.bulletImage,
    rover.rockImage,
    rover.craterImage,
  ],
  ...[rover.signImage, rover.backgroundImage, rover.farTile, rover.nearTile, rover.groundTile],
];
export const theme: 'space' | 'ocean' | 'sky' = shooter.theme;
export const cues: boolean = shooter.audioCues;
export const figures: (number | null)[] = [el.level, el.livesLeft, el.secondsLeft];
export const done: Promise<void> = el.updateComplete;

/** A switch or a table over one of these unions stays complete. */
export const phases: Record<Phase, number> = { ready: 0, playing: 1, paused: 2, over: 3 };
export const outcomes: Record<Outcome, number> = { won: 0, lost: 1, timeup: 2, stopped: 3 };
export const sources: Record<Source, number> = { player: 0, pilot: 1, replay: 2 };
export const codes: ProblemCode[] = ['option', 'image', 'sound', 'storage', 'pilot', 'replay'];
export const phase: number = phases[el.phase];

const action: KeyAction = 'action';
const keys: KeyMap = { left: ['KeyJ'], right: ['KeyL'], up: [], down: [], action: [], pause: [], mute: [] };
const points: Label = ({ points }: { points: number }) => (points > 1 ? `${points}!` : undefined);
const labels: Labels = { start: 'Go', points, levelUp: ({ level }) => `${level}`, help: undefined };
const sounds: SoundOverrides = { music: null, shot: 'pew.wav' };
const pilot: Pilot = (snapshot: Snapshot): Input => {
  const player: BodySnapshot | undefined = snapshot.bodies.find(({ kind }) => kind === 'player');
  return {
    left: player && player.x + player.width > 100,
    right: false,
    up: false,
    down: false,
    action: true,
  };
};
el.keys = keys;
el.keys = { [action]: ['KeyK'] };
el.labels = labels;
el.sounds = sounds;
el.pilot = pilot;
export const p: Pilot | null = shooter.pilot;
export const maps: [Partial<KeyMap>, Labels, SoundOverrides] = [shooter.keys, shooter.labels, shooter.sounds];
el.keys = el.labels = el.sounds = el.pilot = null;
el.keys = el.labels = el.sounds = el.pilot = undefined;

export const methods: (() => void)[] = [el.start, el.pause, el.resume, el.stop, el.reset, el.focus];
export const snapshot: Snapshot = el.snapshot();
export const replay: string | null = el.replay();
export const isPlaying: boolean = el.playReplay(replay ?? '');
el.focus({ preventScroll: true });
document.body.addEventListener('click', el.start);

el.addEventListener('score', ({ detail }): [number, number, Source] => [
  detail.score,
  detail.points,
  detail.source,
]);
el.addEventListener('crash', ({ detail }): [number, string, number, Source] => [
  detail.score,
  detail.cause,
  detail.livesLeft,
  detail.source,
]);
el.addEventListener('level', ({ detail }): [number, Source] => [detail.level, detail.source], { once: true });
el.addEventListener('beforestart', (event: CustomEvent<null>) => event.preventDefault());
el.addEventListener('phasechange', ({ detail }): Phase[] => [detail.phase, detail.previous]);
el.addEventListener('problem', ({ detail }): [ProblemCode, string] => [detail.code, detail.message]);
el.addEventListener('keydown', (event: GameEventMap['keydown']) => event.code);
el.addEventListener('my-own', (event: Event) => event.type);

interface Result {
  score: number;
  best: number;
  level: number | null;
  outcome: Outcome;
  seconds: number;
  seed: string;
  replay: string | null;
  source: Source;
}
const resultOf = (detail: EventDetails['gameover']): Result => detail;
const onGameOver = (event: GameEvents['gameover']) => resultOf(event.detail);
shooter.addEventListener('gameover', onGameOver);
shooter.removeEventListener('gameover', onGameOver);

class Branded extends elements.ScrollShooter {
  updates = 0;

  constructor() {
    super();
    this.theme = 'ocean';
  }

  update(by: number): number {
    return (this.updates += by + this.score);
  }

  override start(): void {
    super.start();
  }

  override connectedCallback(): void {
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
  }
}
customElements.define('branded-game', Branded);
export const branded: GameElement = new Branded();

// @ts-expect-error The types are still precise.
shooter.theme = 'lava';
// @ts-expect-error It is still read-only.
el.score = 1;
