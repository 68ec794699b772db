import { defineSprite, fitImage, oval, Random, type Pen, type Sprite } from '../../../engine.js';
import { band, ground, GROUND_MARGIN, paintDent, paintEarth, paintNight, paintSoil } from './landscape.js';
import { BASIN, SKY } from './palette.js';
import { portraitView } from './view.js';

/** The ground is this many times as deep, above its line and below, so a page's tile keeps that line. */
const DEPTH = 3;
export const DEEP_MARGIN = GROUND_MARGIN * DEPTH;

/** Larger toward the viewer. They are round and pale, so that none is taken for a pit in the road. */
const BASINS = [
  [90, 112, 30],
  [470, 124, 36],
  [690, 178, 54],
  [270, 200, 66],
  [560, 278, 84],
  [95, 292, 48],
] as const;

export const portraitSky = defineSprite({
  width: portraitView.width,
  height: portraitView.height,
  image: 'backgroundImage',
  opaque: true,
  paint(pen): void {
    paintNight(pen, portraitView, 172, 170);
    pen.at(-40, -250, () => paintGalaxy(pen), -0.75);
    pen.at(165, -365, () => paintEarth(pen), 0, 1.7);
  },
});

function paintGalaxy(pen: Pen): void {
  const random = new Random('galaxy');
  pen.at(0, 0, () => pen.glow(SKY.galaxy, 0, 0, 110, 0.3), 0, 5, 1);
  for (let i = 0; i < 220; i++)
    pen.disc(
      SKY.dimStar,
      random.between(-420, 420),
      random.between(-60, 60) * random.next(),
      random.between(0.5, 1.1),
    );
}

export const deepGround: Sprite<'groundTile'> = {
  ...band({ image: 'groundTile', height: ground.height * DEPTH }, (pen, random) => {
    paintSoil(pen, DEEP_MARGIN, deepGround.height);
    for (let i = 0; i < 70; i++) {
      const y = random.between(54, 324);
      paintDent(pen, random.between(20, 780), y, random.between(2, 3 + y / 30));
    }
    for (const [x, y, size] of BASINS) pen.at(x, y, () => paintBasin(pen), 0, size / 50, size / 140);
  }),
  paintImage: (pen, image) => fitImage(pen, image, deepGround, true),
};

function paintBasin(pen: Pen): void {
  const bowl = oval(0, 0, 50);
  pen
    .faded(0.35, () => pen.disc(BASIN.wall, 3, 16, 61))
    .disc(BASIN.rim, 0, 2, 57, 60)
    .fill(BASIN.wall, bowl)
    .clipped(bowl, () => pen.disc(BASIN.floor, 7, 24, 50));
}
