import type { Painter } from './painter.js';
import { TURN } from './pen.js';
import type { Sprite } from './sprite.js';

interface Effect {
  sprite: Sprite;
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
  seconds: number;
}

const MOST_EFFECTS = 160;
const SHAKE_SECONDS = 0.3;
const SHAKE_PIXELS = 7;

/** Short-lived decoration. Each effect plays its sprite's frames once. The rules never see them. */
export class Effects {
  /** Reduced motion: no shake and no flying debris. */
  calm = false;
  readonly #live: Effect[] = [];
  #shakeLeft = 0;

  get isActive(): boolean {
    return this.#live.length > 0 || this.#shakeLeft > 0;
  }

  play(sprite: Sprite, x: number, y: number, seconds: number, vx = 0, vy = 0): void {
    if (this.#live.length < MOST_EFFECTS) this.#live.push({ sprite, x, y, vx, vy, age: 0, seconds });
  }

  /** Throws `count` copies outward, at up to `speed` pixels a second. */
  scatter(sprite: Sprite, x: number, y: number, count: number, speed: number): void {
    for (let i = 0; i < count && !this.calm; i++) {
      const angle = ((i + Math.random()) / count) * TURN;
      const pace = speed * (0.4 + Math.random() * 0.6);
      this.play(sprite, x, y, 0.3 + Math.random() * 0.3, Math.cos(angle) * pace, Math.sin(angle) * pace);
    }
  }

  shake(): void {
    if (!this.calm) this.#shakeLeft = SHAKE_SECONDS;
  }

  clear(): void {
    this.#live.length = this.#shakeLeft = 0;
  }

  advance(seconds: number, painter: Painter): void {
    const live = this.#live;
    for (let i = live.length - 1; i >= 0; i--) {
      const effect = live[i] as Effect;
      effect.age += seconds;
      if (effect.age >= effect.seconds) live.splice(i, 1);
    }
    if (this.#shakeLeft > 0) this.#shakeLeft = Math.max(0, this.#shakeLeft - seconds);
    const left = this.#shakeLeft;
    painter.shake =
      left > 0 ? painter.toDevice((Math.sin(left * 70) * SHAKE_PIXELS * left) / SHAKE_SECONDS) : 0;
  }

  draw(painter: Painter): void {
    for (let i = 0; i < this.#live.length; i++) {
      const { sprite, x, y, vx, vy, age, seconds } = this.#live[i] as Effect;
      painter.draw(sprite, x + vx * age, y + vy * age, Math.floor((age / seconds) * (sprite.frames ?? 1)));
    }
  }
}
