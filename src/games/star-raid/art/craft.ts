import { oval, TURN, type Pen } from '../../../platform/pen.js';
import type { Sprite } from '../../../platform/sprite.js';
import type { Breed } from '../raider.js';
import { CORAL, GOLD, ICE, IVORY, NIGHT } from './palette.js';

/** A dark hull with a lit edge and finer lines inside. */
function hull(pen: Pen, colour: string, outline: string, lines: string): void {
  pen
    .stroke(`${colour}38`, 7, outline)
    .shape(NIGHT, colour, 2.6, outline)
    .fill(`${colour}38`, outline)
    .stroke(colour, 1, lines);
}

/** Level, climbing and diving, each with two lengths of flame. */
export const ship: Sprite = {
  width: 88,
  height: 48,
  image: 'playerImage',
  frames: 6,
  paint: (pen, frame) =>
    pen.at(
      0,
      0,
      () => {
        pen.stroke(ICE, 1.5, `M-26-4L${frame % 2 ? -42 : -36} 0-26 4`).glow(ICE, -28, 0, 12, 0.6);
        hull(pen, IVORY, 'M4-6L-18-18h-8l8 12zM4 6l-22 12h-8l8-12z', 'M-20-14l14 8M-20 14l14-8');
        hull(pen, IVORY, 'M34 0Q14-9-25-6V6Q14 9 34 0z', 'M-19-6V6M-19 0h20');
        pen.shape(`${ICE}66`, ICE, 1.5, 'M4-3q10-2 17 2H4z');
      },
      [0, -0.13, 0.13][frame >> 1],
    ),
};

function raider(frames: number, paint: Sprite['paint']): Sprite {
  return { width: 64, height: 64, image: 'enemyImage', frames, paint };
}

export const DART_HEADINGS = 16;

export const raiders: Record<Breed, Sprite> = {
  // Frame 0 keeps formation. The others dive, filled in, at each heading.
  dart: raider(1 + DART_HEADINGS, (pen, frame) =>
    pen.at(
      0,
      0,
      () => {
        const outline = 'M-22 0L18-16 10 0l8 16z';
        hull(pen, CORAL, outline, 'M-22 0h32M-2-8L3 0l-5 8');
        if (frame) pen.fill(`${CORAL}aa`, outline).stroke(GOLD, 1.5, 'M16-3h10M15 0h15M16 3h10');
      },
      frame && ((frame - 1) * TURN) / DART_HEADINGS,
    ),
  ),
  moth: raider(4, (pen, frame) => {
    const spread = [1, 0.8, 0.55, 0.8][frame] ?? 1;
    for (const side of [-1, 1]) {
      pen.at(
        0,
        0,
        () =>
          hull(
            pen,
            '#c9a6ff',
            'M-8 0Q-16-20 4-23q16 0 6 12 14 0 8 11z',
            `M-4-2L2-18M2-2l12-5${oval(4, -16, 2)}`,
          ),
        0,
        1,
        side * spread,
      );
    }
    hull(pen, '#c9a6ff', oval(-3, 0, 16, 4), 'M-18-2l-7-6M-18 2l-7 6');
  }),
  // One frame for each plate of armour that is left.
  gunship: raider(3, (pen, frame) => {
    hull(pen, GOLD, 'M-18-12l12-10h24l9 10v24l-9 10H-6l-12-10z', `M-18-12h45M-18 12h45${oval(-2, 0, 7)}`);
    hull(pen, GOLD, 'M-28-3h20v6h-20z', '');
    for (let plate = 0; plate <= frame; plate++) pen.rect(GOLD, 9 + plate * 5.5, -7, 3, 14);
  }),
};

/** A ring around a dart that is about to dive. */
export const warning: Sprite = {
  width: 72,
  height: 72,
  paint: (pen) => pen.stroke(CORAL, 1.5, `${oval(0, 0, 28)}M0-34v10M0 34V24M-34 0h8M34 0h-8`),
};

export const missile: Sprite = {
  width: 36,
  height: 12,
  image: 'missileImage',
  paint: (pen) => pen.stroke(`${ICE}44`, 7, 'M-13 0h26').stroke('#fff', 2, 'M-6 0h20'),
};

export const bullet: Sprite = {
  width: 24,
  height: 24,
  image: 'bulletImage',
  paint: (pen) => pen.glow(GOLD, 0, 0, 12).shape('#fff', GOLD, 2, oval(0, 0, 4.5)),
};

/** Rings and rays, as an engraver would draw an explosion. */
export function starburst(size: number, colour: string): Sprite {
  return {
    width: size,
    height: size,
    frames: 10,
    paint(pen, frame): void {
      const age = (frame + 1) / 11;
      const reach = (size / 2) * Math.sqrt(age);
      pen.glow(colour, 0, 0, size / 3, 1 - age).faded(1 - age * age, () => {
        pen.stroke(IVORY, 1.5, oval(0, 0, reach * 0.6));
        for (let ray = 0; ray < 16; ray++) {
          pen.at(
            0,
            0,
            () => pen.stroke(colour, 2, `M${reach * age * 0.8} 0H${reach * (ray % 2 ? 0.8 : 1)}`),
            (ray * TURN) / 16,
          );
        }
      });
    },
  };
}
