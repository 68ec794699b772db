import { oval, TURN } from './pen.js';
import type { Sprite } from './sprite.js';

const PALETTE = { blastFlash: '#fff', captionText: '#fff', captionOutline: '#14122b' };
/** Hex digits that follow the shield's `#rrggbb` colour. */
const SHIELD_ALPHA = { full: '33', ending: '11' };

const BLAST_FRAMES = 10;
const GLINT = 'M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8';

/** A fireball that swells, breaks into puffs and fades inside a ring. */
export function blast(size: number, core: string, flame: string): Sprite {
  return {
    width: size,
    height: size,
    frames: BLAST_FRAMES,
    isHarsh: true,
    paint(pen, frame): void {
      const age = (frame + 1) / (BLAST_FRAMES + 1);
      const reach = (size / 2) * Math.sqrt(age);
      const puff = size * 0.2 * (1 - age);
      pen.glow(flame, 0, 0, size / 2, 1 - age);
      pen.faded(1 - age, () => pen.stroke(core, size / 40, oval(0, 0, reach * 0.95)));
      for (let i = 0; i < 7; i++) {
        const distance = reach * (i % 2 ? 0.5 : 0.66);
        pen.at(0, 0, () => pen.disc(flame, distance, 0, i % 3 ? puff : puff * 0.7), (i * TURN) / 7);
      }
      pen
        .glow(core, 0, 0, size * 0.4, 1 - age)
        .disc(PALETTE.blastFlash, 0, 0, Math.max(0, size * (0.24 - age * 0.5)));
    },
  };
}

/** A four-pointed glint that shrinks away. */
export function spark(colour: string): Sprite {
  return {
    width: 16,
    height: 16,
    frames: 5,
    paint: (pen, frame) => pen.at(0, 0, () => pen.fill(colour, GLINT), frame / 3, 1 - frame / 6),
  };
}

/** A bubble around a player who cannot be hit. The second frame is its last moment. Neither blinks. */
export function shield(radius: number, colour: string): Sprite {
  return {
    width: radius * 2 + 6,
    height: radius * 2 + 6,
    frames: 2,
    paint(pen, frame): void {
      const bubble = oval(0, 0, radius);
      if (frame) pen.context.setLineDash([4, 10]);
      pen.shape(colour + (frame ? SHIELD_ALPHA.ending : SHIELD_ALPHA.full), colour, 3, bubble);
    },
  };
}

const captions = new Map<string, Sprite>();

/** A few characters, such as points that were won, outlined to read on any ground. Later frames fade. */
export function caption(text: string): Sprite {
  const sprite = captions.get(text) ?? {
    width: 96,
    height: 40,
    frames: 6,
    upright: true,
    paint({ context, font }, frame): void {
      context.globalAlpha = Math.min(1, (6 - frame) / 3);
      context.font = `900 26px ${font}`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = 5;
      context.strokeStyle = PALETTE.captionOutline;
      context.fillStyle = PALETTE.captionText;
      context.strokeText(text, 0, 9, 90);
      context.fillText(text, 0, 9, 90);
    },
  };
  captions.set(text, sprite);
  return sprite;
}
