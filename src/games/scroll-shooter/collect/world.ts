import {
  Chain,
  overlaps,
  removeGone,
  type Body,
  type Buttons,
  type WorldSetup,
} from '../../../engine-rules.js';
import { TILE } from '../field.js';
import { FlightWorld } from '../flight/world.js';
import type { Options } from '../options.js';
import type { Row } from '../terrain.js';
import { ItemLayout, ITEMS, type Breed } from './items.js';

/** The field speeds up with every row. */
const SCROLL = { first: 150, perRow: 1, most: 230 };
const ROWS_PER_RAMP_STEP = 20;
const SAFE_SECONDS = 2.5;
/** With this many seconds to go the trail turns rare. It takes about three to reach the player. */
const FINALE_SECONDS = 8;
const COUNTDOWN_SECONDS = 5;
/** So many rows of the opening field have a trail, and the first item is a second away. */
const OPENING_ROWS = 4;

export class CollectWorld extends FlightWorld {
  readonly items: Body[] = [];
  readonly chain = new Chain({ seconds: 2, linksPerStep: 12, highest: 3 });
  readonly #layout = new ItemLayout(this.course, this.terrain, this.columns, this.items);

  constructor(setup: WorldSetup<Options>) {
    super(setup);
    for (let row = 0; row < OPENING_ROWS; row++)
      this.#layout.layTrail(row, (OPENING_ROWS - row - 2) * TILE, 'common');
  }

  get scrollPace(): number {
    return Math.min(SCROLL.most, SCROLL.first + this.rowsPassed * SCROLL.perRow);
  }

  advance(input: Buttons): void {
    // Items move first, since those of a new row are laid where that row already is.
    const step = this.scrollPace * this.elapsed;
    for (let i = 0; i < this.items.length; i++) this.items[i]?.moveBy(0, step);
    this.fly(input);
    this.#gather();
    if (this.touchesObstacle(this.player) && this.crash('obstacle', SAFE_SECONDS)) {
      this.chain.break();
      this.clearObstacles(this.player);
    }
    const { secondsLeft } = this;
    if (secondsLeft && secondsLeft <= COUNTDOWN_SECONDS && secondsLeft % 1 === 0) this.cue('countdown');
  }

  override others(): Body[] {
    return [...this.obstacles(), ...this.items];
  }

  protected nextRow(): Row {
    const { rowsPassed } = this;
    const rate = this.rateAfter(Math.floor(rowsPassed / ROWS_PER_RAMP_STEP));
    const row = this.terrain.nextRow(rate);
    const isFinale = (this.secondsLeft ?? Infinity) <= FINALE_SECONDS;
    this.#layout.layTrail(rowsPassed, this.scroll - TILE, isFinale ? 'rare' : 'common');
    return this.#layout.layPrizes(rowsPassed, row, rate > 0);
  }

  #gather(): void {
    for (let i = 0; i < this.items.length; i++) {
      const item = this.items[i] as Body;
      const breed = item.breed as Breed;
      const isTaken = overlaps(item, this.reach);
      if (isTaken) this.awardLink(ITEMS[breed].points, item, breed === 'common' ? 'score' : breed);
      item.gone = isTaken || item.y > this.field.height + TILE / 2;
    }
    removeGone(this.items);
  }
}
