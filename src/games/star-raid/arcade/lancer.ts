import { centreY, clamp } from '../../../engine-rules.js';
import { FIELD } from '../raider.js';
import { beam } from './attacks.js';
import { Enemy, type Battle } from './enemy.js';

const POST_X = 660;
const PACE = { across: 200, stalking: 70 };
/** Game seconds. It stays for two beams. */
const STAY = 7;
const OPEN_AFTER_BEAM = 1.1;

/** Stands off and burns its row. It can be hurt only while its jaws are open, around the beam. */
export class Lancer extends Enemy {
  #hasFired = false;

  constructor(y: number, delay: number) {
    super('lancer', FIELD.width + 40, y);
    this.armWith(beam, delay).isArmoured = true;
  }

  protected override mayAttack(): boolean {
    return this.x <= POST_X && this.age < STAY - beam.warning;
  }

  protected override travel(battle: Battle): void {
    this.#hasFired ||= this.warning > 0;
    const isOpen = this.warning > 0 || (this.#hasFired && this.rest > beam.rest - OPEN_AFTER_BEAM);
    this.isArmoured = !isOpen;
    if (isOpen) this.head(0, 0);
    else if (this.age > STAY) this.head(PACE.across, 0);
    else if (this.x > POST_X) this.head(-PACE.across, 0);
    else this.head(0, clamp(centreY(battle.player) - centreY(this), -PACE.stalking, PACE.stalking));
    super.travel(battle);
    if (this.age > STAY && !this.isInSight) this.gone = true;
  }
}
