import type { Box } from '../../core/box.js';
import type { InputBits } from '../../core/buttons.js';

/** Where a finger or a held mouse button is. */
export interface Touchpoint {
  /** In field pixels. It may be outside the field. */
  x: number;
  y: number;
  /** Field pixels to one CSS pixel, for distances that should feel alike on every screen. */
  unit: number;
  /** Above the middle of the canvas. */
  isHigh: boolean;
  /** A mouse hides nothing, so the player can go to its very place. */
  isMouse: boolean;
}

export interface GestureSettings {
  /** What a pointer presses while it is down. */
  holds: InputBits;
  /** What a second finger presses. */
  second: InputBits;
  steering: 'eight-way' | 'four-way' | 'sideways' | 'none';
}

/** A stick's middle, in field pixels, and the finger that holds it. */
export interface Grip {
  id: number;
  x: number;
  y: number;
  finger: Touchpoint;
}

/** What a gesture may know of the run. */
export interface Steered {
  readonly player: Box;
}

/** Turns pointers into the same five buttons that keys press. It has no DOM, so a program can play through it. */
export interface Gesture {
  /** Only a stick has one, and only while it is held. */
  readonly grip?: Grip | null;
  /** A pointer has landed or moved. */
  point(id: number, point: Touchpoint): void;
  lift(id: number): void;
  /** Forgets where the player was heading: the run has changed, or another device has taken over. */
  rest(): void;
  /** What is pressed in the next tick. */
  next(world: Steered): InputBits;
}
