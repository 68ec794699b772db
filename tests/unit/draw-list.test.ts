import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawList } from '../../src/render/draw-list.js';

const SIDE = 12;
/** Each is a solid colour. A clear one shows what is under it, so that painting twice would show too. */
const GROUND = { width: SIDE, height: SIDE, colour: 'g', isClear: false };
const BITMAPS = [
  { width: 1, height: 1, colour: 'a', isClear: false },
  { width: 3, height: 2, colour: 'b', isClear: true },
  { width: 2, height: 5, colour: 'c', isClear: true },
];

type Bitmap = typeof GROUND;
type Draw = [bitmap: Bitmap, left: number, top: number];

/** As much of a 2D context as a list uses. */
class Paper {
  readonly pixels = Array<string>(SIDE * SIDE).fill('');
  drawn: Bitmap[] = [];
  #path = [0, 0, SIDE, SIDE];
  #clip = this.#path;
  readonly #saved: number[][] = [];

  save = () => this.#saved.push(this.#clip);
  restore = () => (this.#clip = this.#saved.pop()!);
  beginPath = () => undefined;
  rect = (x: number, y: number, width: number, height: number) =>
    (this.#path = [x, y, x + width, y + height]);
  clip = () => (this.#clip = this.#path);

  drawImage(bitmap: Bitmap, left: number, top: number) {
    this.drawn.push(bitmap);
    const [fromX, fromY, toX, toY] = this.#clip as [number, number, number, number];
    for (let y = Math.max(0, top, fromY); y < Math.min(SIDE, top + bitmap.height, toY); y++)
      for (let x = Math.max(0, left, fromX); x < Math.min(SIDE, left + bitmap.width, toX); x++)
        this.pixels[y * SIDE + x] = (bitmap.isClear ? this.pixels[y * SIDE + x] : '') + bitmap.colour;
  }
}

function painter() {
  const [list, paper] = [new DrawList(), new Paper()];
  function frame(...draws: Draw[]) {
    paper.drawn = [];
    for (const [bitmap, left, top] of [[GROUND, 0, 0], ...draws])
      list.add(bitmap as never, left as never, top as never);
    list.paint(paper as never);
    return paper.drawn.map(({ colour }) => colour).join('');
  }
  return { list, paper, frame };
}

const [dot, wide, tall] = BITMAPS as [Bitmap, Bitmap, Bitmap];

test('every frame looks as if it had been painted whole', () => {
  const place = fc.integer({ min: -4, max: SIDE + 1 });
  const edit = fc.tuple(
    fc.nat(5),
    fc.nat(1),
    fc.array(fc.tuple(fc.constantFrom(...BITMAPS), place, place), { maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
      const { paper, frame } = painter();
      const draws: Draw[] = [];
      for (const [at, removed, added] of edits) {
        draws.splice(at, removed, ...added);
        frame(...draws);
        const whole = new Paper();
        for (const draw of [[GROUND, 0, 0] as Draw, ...draws]) whole.drawImage(...draw);
        expect(paper.pixels).toEqual(whole.pixels);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a frame like the last paints nothing, and a small change only what it touches', () => {
  const { frame } = painter();
  expect(frame([wide, 0, 0], [tall, 9, 6], [dot, 3, 1])).toBe('gbca');
  expect(frame([wide, 0, 0], [tall, 9, 6], [dot, 3, 1])).toBe('');
  expect(frame([wide, 0, 0], [tall, 9, 6], [dot, 4, 1])).toBe('ga');
  expect(frame([wide, 0, 0], [tall, 9, 6], [dot, 2, 1])).toBe('gba');
});

test('after `markAll` one frame is painted whole', () => {
  const { list, frame } = painter();
  frame([dot, 1, 1]);
  list.markAll();
  expect([frame([dot, 1, 1]), frame([dot, 1, 1])]).toEqual(['ga', '']);
});

test('a bitmap that cannot be drawn leaves no clip behind, and its place is painted in the next frame', () => {
  const { paper, frame } = painter();
  frame([dot, 1, 1]);
  const { drawImage } = paper;
  paper.drawImage = () => {
    throw new Error('broken');
  };
  expect(() => frame([dot, 2, 1])).toThrow('broken');
  paper.drawImage = drawImage;
  paper.drawImage(dot, 9, 9);
  expect(paper.pixels[9 * SIDE + 9]).toBe('a');
  expect(frame([dot, 2, 1])).toBe('ga');
});
