import { cycle, hash } from './math.js';

/** A seeded generator: a counter passed through an integer mixer, so every engine gives the same numbers. */
export class Random {
  #counter: number;

  constructor(seed: string) {
    this.#counter = hash(seed) | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#counter ^ (this.#counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 0x100000000;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return cycle(items, this.next() * items.length);
  }
}
