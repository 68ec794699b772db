import type { TemplateResult } from 'lit';
import type { Effects } from '../platform/effects.js';
import type { Painter } from '../platform/painter.js';
import type { Size } from '../platform/sprite.js';
import type { Sound } from '../platform/synth.js';
import type { Control } from '../sim/input.js';
import type { OptionTable, OptionValues } from '../sim/options.js';
import type { Phase } from '../sim/session-events.js';
import type { Rules, World } from '../sim/world.js';
import type { Translations } from './labels.js';
import type { HudItem } from './templates/hud-items.js';

/** What the engine lends to a view. */
export interface Scene<Options = unknown> {
  readonly painter: Painter;
  readonly effects: Effects;
  /** The element's options as they are now. Rule options come from the world, which may be a replay's. */
  readonly options: Options;
  phase: Phase;
  /** The player prefers reduced motion: no parallax and no flicker. */
  calm: boolean;
  playSound(name: string, pan: number): void;
  /** Points as they are shown when won, such as "+10". */
  formatPoints(points: number): string;
}

/** The looks of one run. It reads the world and never changes it. */
export interface View {
  /** Covers the whole canvas. Effects are drawn over it. */
  draw(): void;
  /** The rules marked a moment. The engine has already played the sound of that name, if there is one. */
  cue(name: string, x: number, y: number, points: number): void;
}

/** Everything that makes one game, as data. The engine holds no knowledge of any particular game. */
export interface GameDefinition<State extends World = World, Table extends OptionTable = OptionTable> {
  rules: Rules<State, Table>;
  /** The field, which is also the canvas's natural size in CSS pixels. */
  size: Size;
  createView(world: State, scene: Scene<OptionValues<Table>>): View;
  /** `music` loops during play. `title`, an outcome's name and a cue's name play at those moments. */
  sounds: Record<string, Sound>;
  translations: Translations;
  styles: string;
  /** Shown beside the score. */
  hud: readonly HudItem<State>[];
  /** The figure that `best` keeps. */
  result: 'score' | 'level';
  /** What the touch pad offers, and whether it and a stick give diagonals. */
  steering: 'eight-way' | 'four-way' | 'sideways';
  /** The touch buttons, each with a label of its name. A gamepad's A is the first and its B the last. */
  buttons: readonly Control[];
  /** Flag options that the player may switch on the title screen, each with a label of its name. */
  choices?: readonly string[];
  /** Whether a click anywhere on the title screen starts a run. */
  startsOnClick?: boolean;
  /** Sets headings and figures in the game's own letters. */
  lettering?(text: string): TemplateResult;
}
