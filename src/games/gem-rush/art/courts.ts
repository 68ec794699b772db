import type { Orientation, Size } from '../../../engine.js';
import { FIELD, PORTRAIT_FIELD } from '../layout.js';

type Place = readonly [x: number, y: number];

/** Where the scenery stands in a field of this size. */
export interface Court extends Size {
  fires: readonly Place[];
  /** From the doorway's middle to each banner's. */
  bannerOffset: number;
  /** Down each side. */
  ferns: readonly number[];
  /** Down the middle. */
  mosaics: readonly (readonly [y: number, scale: number])[];
  /** One of each colour, clear of the title's dialog. */
  titleGems: readonly Place[];
}

export const COURTS: Record<Orientation, Court> = {
  landscape: {
    ...FIELD,
    fires: [
      [110, 52],
      [270, 52],
      [450, 52],
      [610, 52],
    ],
    bannerOffset: 170,
    ferns: [150, 300, 450, 524],
    mosaics: [[308, 1]],
    titleGems: [
      [80, 190],
      [640, 190],
      [80, 305],
      [640, 305],
      [80, 420],
      [640, 420],
    ],
  },
  portrait: {
    ...PORTRAIT_FIELD,
    fires: [
      [160, 52],
      [340, 52],
    ],
    bannerOffset: 175,
    ferns: [150, 305, 460, 615, 774],
    mosaics: [
      [200, 0.4],
      [430, 1.1],
      [660, 0.4],
    ],
    titleGems: [
      [100, 168],
      [200, 142],
      [300, 142],
      [400, 168],
      [115, 680],
      [385, 680],
    ],
  },
};
