import type { Random } from '../../engine-rules.js';
import { FIELD, Raider, type Breed } from './raider.js';

/** Where the nth of `count` flies, from the leader: how far behind, and how far below. */
type Shape = (n: number, count: number) => [behind: number, below: number];

const file: Shape = (n) => [n * 58, 0];
const wedge: Shape = (n) => [Math.ceil(n / 2) * 48, Math.ceil(n / 2) * (n % 2 ? 40 : -40)];
const echelon: Shape = (n, count) => [n * 46, (n - (count - 1) / 2) * 38];
const abreast: Shape = (n, count) => [0, (n - (count - 1) / 2) * 110];

/** No formation is centred nearer to the top or bottom than this, so all of it is on the screen. */
const EDGE = 135;

/** Game seconds from one formation to the next. */
export function formationInterval(level: number): number {
  return Math.max(1.7, 3.3 - level * 0.12);
}

/** Moths join from the third formation and gunships from the second wave. All grow faster and bolder. */
export function nextFormation(random: Random, level: number, formationsSoFar: number): Raider[] {
  const breeds: Breed[] = ['dart', 'dart'];
  if (formationsSoFar >= 2) breeds.push('moth');
  if (level >= 2) breeds.push('gunship');
  const breed = random.pick(breeds);
  const shape = breed === 'gunship' ? abreast : breed === 'moth' ? file : random.pick([wedge, echelon, file]);
  const count =
    breed === 'gunship' ? Math.min(3, 1 + Math.floor(level / 5)) : Math.min(7, 4 + Math.floor(level / 3));
  const edge = shape === file && breed === 'dart' ? 40 : EDGE;
  const y = random.between(edge, FIELD.height - edge);
  const haste = Math.min(1.5, 1 + (level - 1) * 0.035);

  return Array.from({ length: count }, (_, n) => {
    const [behind, below] = shape(n, count);
    const raider = new Raider(breed, FIELD.width + behind, y + below, haste);
    if (breed === 'dart' && random.chance(Math.min(0.5, 0.22 + level * 0.02)))
      raider.diveAt = random.between(480, 700);
    return raider;
  });
}
