import { oval, Random, TURN, type Pen, type Sprite } from '../../../engine.js';
import { COURTS, type Court } from './courts.js';
import { BRAZIER, FERN, FLOOR, INK, MOSAIC, WALL } from './palette.js';
import { sheetSprite } from './sheet.js';

const CRACK = 'M0 0l7 5 2 8m-2-8l8-2';
const GRASS = 'M0 0l-5-7M1 0V-10M2 0l6-6';
const DOORWAY = 'M-32 93V52a32 32 0 0 1 64 0v41';
const BANNER = 'M-18 0h36v58l-18 14-18-14z';
const EMBLEM = 'M0 22l10 13-10 13-10-13z';
const LEAF = 'M0 0q-11-16 0-32 11 16 0 32';
const BRAZIER_FOOT = 'M-4 22h8l5 12H-9z';
const BRAZIER_BOWL = 'M-20 11h40Q16 25 0 25t-20-14z';

const FIRE_FRAMES = 8;

/** A temple court in the evening: flagstones and a sun mosaic, below a wall. */
function arena(court: Court): Sprite<'backgroundImage'> {
  const { width, height } = court;
  return {
    width,
    height,
    image: 'backgroundImage',
    opaque: true,
    paint: (pen) => pen.at(-width / 2, -height / 2, () => paintCourt(pen, new Random('court'), court)),
  };
}

export const arenas = { landscape: arena(COURTS.landscape), portrait: arena(COURTS.portrait) };

function paintCourt(pen: Pen, random: Random, court: Court): void {
  const middle = court.width / 2;
  paintFloor(pen, random, court);
  for (const [y, scale] of court.mosaics) pen.at(middle, y, () => paintMosaic(pen), 0, scale, scale * 0.85);
  paintWalls(pen, random, court);
  pen.at(middle, 0, () =>
    pen.shape(WALL.doorway, WALL.doorFrame, 7, DOORWAY).mirrored(() => {
      pen.at(court.bannerOffset, 0, () => pen.shape(WALL.banner, INK, 2, BANNER).fill(WALL.emblem, EMBLEM));
      for (const y of court.ferns) paintFern(pen, middle - 10, y);
    }),
  );
}

function paintFloor(pen: Pen, random: Random, { width, height }: Court): void {
  pen.rect(FLOOR.mortar, 0, 0, width, height);
  paintMasonry(pen, random, {
    top: 96,
    right: width,
    bottom: height,
    stone: { width: 80, height: 52 },
    tones: FLOOR.flagstones,
  });
  for (let i = 0; i < 14; i++) {
    pen.at(random.between(50, width - 50), random.between(120, height - 40), () =>
      i % 2 ? pen.stroke(FLOOR.crack, 1.5, CRACK) : pen.stroke(FLOOR.grass, 2.5, GRASS),
    );
  }
}

function paintMosaic(pen: Pen): void {
  pen.shape(MOSAIC.ground, MOSAIC.rim, 4, oval(0, 0, 138)).stroke(MOSAIC.inlay, 7, oval(0, 0, 122));
  for (let i = 0; i < 16; i++) {
    const ray = `M-13-54L0 ${i % 2 ? -92 : -112} 13-54z`;
    pen.at(0, 0, () => pen.fill(i % 2 ? MOSAIC.darkRay : MOSAIC.sun, ray), (i * TURN) / 16);
  }
  pen.shape(MOSAIC.sun, MOSAIC.darkRay, 4, oval(0, 0, 46)).stroke(MOSAIC.ground, 4, oval(0, 0, 26));
}

function paintWalls(pen: Pen, random: Random, { width, height, fires }: Court): void {
  const parapet = `M${width + 2} 96h-32V${height - 26}H30V96H-2V${height + 2}H${width + 2}z`;
  const parapetEdge = `M${width - 25} 100V${height - 21}H25V100`;
  pen.rect(WALL.mortar, 0, 0, width, 96);
  paintMasonry(pen, random, {
    top: 0,
    right: width,
    bottom: 96,
    stone: { width: 48, height: 24 },
    tones: WALL.bricks,
  });
  pen.rect(pen.gradient(96, 130, ...WALL.shadow), 0, 96, width, 34);
  for (const [x, y] of fires) pen.glow(BRAZIER.light, x, y + 14, 105, 0.45);
  pen.shape(WALL.parapet, INK, 3, parapet).stroke(WALL.parapetEdge, 4, parapetEdge);
}

function paintFern(pen: Pen, x: number, y: number): void {
  for (let leaf = 0; leaf < 7; leaf++) {
    const colour = leaf % 2 ? FERN.darkLeaf : FERN.lightLeaf;
    pen.at(x, y, () => pen.shape(colour, FERN.outline, 1.5, LEAF), leaf * 0.9 + y);
  }
}

interface Masonry {
  top: number;
  right: number;
  bottom: number;
  stone: { width: number; height: number };
  tones: string[];
}

function paintMasonry(pen: Pen, random: Random, { top, right, bottom, stone, tones }: Masonry): void {
  const { width, height } = stone;
  for (let y = top, row = 0; y < bottom; y += height, row++) {
    for (let x = (row % 2) * (-width / 2); x < right; x += width) {
      const tone = random.pick(tones);
      const face = `M${x + 4} ${y + 4}h${width - 8}v${height - 8}h${8 - width}z`;
      pen.shape(tone, tone, 6, face).rect(WALL.litEdge, x + 4, y + 1, width - 8, 2);
    }
  }
}

export const fire = sheetSprite({
  size: 72,
  frames: FIRE_FRAMES,
  image: 'fireImage',
  paint(pen, frame): void {
    BRAZIER.flames.forEach((colour, layer) => {
      const phase = (frame / FIRE_FRAMES) * TURN + layer;
      const lean = Math.sin(phase) * 7;
      const tip = -44 + Math.cos(2 * phase) * 4;
      const flame = `M-15 0Q-22-14 ${-12 - lean / 2}-28L-7-20Q-8-34 ${lean} ${tip}Q8-30 8-22l${6 + lean / 3}-8Q22-12 15 0z`;
      pen.at(0, 13, () => pen.fill(colour, flame), 0, 1 - layer * 0.28);
    });
    pen.shape(BRAZIER.foot, INK, 2, BRAZIER_FOOT).shape(BRAZIER.bowl, INK, 2, BRAZIER_BOWL);
  },
});

export const dust: Sprite = {
  width: 28,
  height: 28,
  frames: 5,
  paint: (pen, frame) => pen.faded(0.8 - frame * 0.15, () => pen.disc(FLOOR.dust, 0, 0, 5 + frame * 2)),
};
