// In a project of your own, this import is from 'scroll-shooter/engine'.
import { Body, defineGame, durationOption, firstHit, livesOption, removeGone, World } from '../src/engine.js';
import type { Buttons, Pen } from '../src/engine.js';

const GROUND = 440;

class Orchard extends World {
  player = new Body('player', { x: 265, y: GROUND - 34, width: 70, height: 24 });
  falling: Body[] = [];
  untilNextDrop = 0;

  advance(input: Buttons) {
    this.steer({ x: input.x, y: 0 }, input.action ? 620 : 380);
    this.untilNextDrop -= this.elapsed;
    if (this.untilNextDrop <= 0) this.drop();

    for (const thing of this.falling) {
      thing.moveBy(0, (170 + 4 * this.seconds) * this.elapsed);
      thing.gone = thing.y > GROUND;
    }
    const caught = firstHit(this.player, this.falling);
    if (caught?.kind === 'apple') this.award(1, caught);
    else if (caught) this.crash('burr');
    if (caught) caught.gone = true;
    removeGone(this.falling);
  }

  drop() {
    const kind = this.course.chance(0.3) ? 'burr' : 'apple';
    this.falling.push(new Body(kind, { x: this.course.between(20, 552), y: 30, width: 28, height: 28 }));
    this.untilNextDrop += 0.55;
  }

  others() {
    return this.falling;
  }
}

const apple = (pen: Pen) =>
  pen
    .shape('#e23b3b', '#7a1616', 2, 'M0-10C18-20 20 14 4 15h-8C-20 14-18-20 0-10')
    .fill('#8fd14f', 'M0-11q2-11 12-9q-2 10-12 9')
    .disc('#ffb3a7', -7, -3, 2, 4);
const burr = (pen: Pen) =>
  pen
    .stroke(
      '#3b2412',
      3,
      'M-18 0h36M0-18v36M-13-13l26 26M13-13l-26 26M-17-7l34 14M-17 7l34-14M-7-17l14 34M7-17l-14 34',
    )
    .disc('#6b4226', 0, 0, 11);
const basket = (pen: Pen) =>
  pen
    .shape('#dba05a', '#6b4226', 2, 'M-35-10h70l-9 34h-52z')
    .stroke('#a86f30', 2, 'M-30 3h60M-27 13h54M-17-8l4 30M0-8v30M17-8l-4 30')
    .stroke('#6b4226', 6, 'M-36-10h72');

function drawTreeTops(pen: Pen): void {
  for (let x = 0; x <= 600; x += 75) pen.disc('#1d6a3e', x + 36, 34, 52);
  for (let x = 0; x <= 600; x += 75)
    pen.disc('#2f8f4e', x, 8, 50).disc('#e23b3b', x + 14, 24 + (x % 50) / 2, 7);
}

export const AppleCatch = defineGame({
  tag: 'apple-catch',
  field: { width: 600, height: 480 },
  World: Orchard,
  options: { lives: livesOption(3), duration: durationOption(45) },
  controls: { steering: 'sideways', holds: null },
  labels: { en: { goal: 'Catch the apples, and let the prickly burrs fall.', action: 'Hurry' } },
  look: { accent: '#ffd23e', background: '#173d27' },
  backdrop: (_, { pen }) => {
    pen
      .rect('#cdeeff', 0, 0, 600, 480)
      .disc('#b3e0b0', 130, 470, 300, 150)
      .disc('#9bd496', 500, 480, 280, 130);
    pen
      .rect('#7a5230', 14, 0, 30, GROUND)
      .rect('#7a5230', 552, 0, 34, GROUND)
      .rect('#57a84a', 0, GROUND - 14, 600, 60);
  },
  draw({ falling, player, safety }, { painter, pen }) {
    for (const thing of falling) painter.around(thing, () => (thing.kind === 'apple' ? apple : burr)(pen));
    painter.around(player, () => pen.faded(safety ? 0.4 : 1, () => basket(pen)));
    drawTreeTops(pen);
  },
});
