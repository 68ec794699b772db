import { defineSprite, fitImage, oval, type Pen, type Sprite, type Still } from '../../../engine.js';
import { HOME, NIGHT } from './palette.js';
import { farRidge, nearRidge, paintMoon, paintNight, paintPlanet } from './sky.js';
import { APRON, portraitView } from './view.js';

const SCREEN = { width: portraitView.height, height: portraitView.width };
/** The haze is solid up to here in the field: behind the ship, and over all that the rules are about to remove. */
const SOLID_TO = 10;
const FADE = 18;
const HAZE_HEIGHT = APRON + SOLID_TO + FADE;
const HOME_RADIUS = 900;

/** The ringed planet ahead, and the ship's own world behind. */
export const portraitSky = defineSprite({
  ...SCREEN,
  image: 'backgroundImage',
  opaque: true,
  upright: true,
  paint: paintSky,
});

function paintSky(pen: Pen): void {
  paintNight(pen, SCREEN);
  pen.at(45, -285, () => paintPlanet(pen), -0.3, 0.85);
  pen.at(140, 250, () => paintMoon(pen));
  pen.at(0, SCREEN.height / 2 - APRON - SOLID_TO + HOME_RADIUS, () => paintHome(pen));
}

function paintHome(pen: Pen): void {
  const globe = oval(0, 0, HOME_RADIUS);
  for (let reach = 12; reach < 130; reach += 12)
    pen.faded(0.045, () => pen.disc(HOME.air, 0, 0, HOME_RADIUS + (reach * reach) / 130));
  pen.fill(pen.gradient(-HOME_RADIUS, APRON - HOME_RADIUS, ...HOME.globe), globe);
  for (let i = 1; i < 8; i++)
    pen.stroke(HOME.grid, 1, oval(0, 0, HOME_RADIUS - 2 * i * i) + oval(0, 0, i * 130 - 65, HOME_RADIUS));
  pen.stroke(HOME.limb, 1.5, globe);
}

/** The foot of that sky once more, to draw over whatever flies off the field, which would otherwise vanish in view. */
export const haze = defineSprite({
  width: SCREEN.width,
  height: HAZE_HEIGHT,
  image: 'backgroundImage',
  upright: true,
  paint: (pen) => paintHaze(pen),
  paintImage: paintHaze,
});

function paintHaze(pen: Pen, image?: Still): void {
  const top = -HAZE_HEIGHT / 2;
  pen.at(0, (HAZE_HEIGHT - SCREEN.height) / 2, () => {
    paintSky(pen);
    if (image) fitImage(pen, image, SCREEN, true);
  });
  pen.context.globalCompositeOperation = 'destination-out';
  pen.rect(pen.gradient(top, top + FADE, NIGHT, `${NIGHT}00`), -SCREEN.width / 2, top, SCREEN.width, FADE);
}

/** A ridge that hangs from the field's top edge, as the canyon's other wall. */
function facing<Image extends string>(ridge: Sprite<Image>): Sprite<Image> {
  return {
    ...ridge,
    paint: (pen) => pen.at(0, 0, () => ridge.paint(pen, 0), 0, 1, -1),
    paintImage: (pen, image) => pen.at(0, 0, () => fitImage(pen, image, ridge), 0, 1, -1),
  };
}

export const farWall = facing(farRidge);
export const nearWall = facing(nearRidge);
