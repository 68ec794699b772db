import type { View } from '../../../engine.js';
import { FIELD } from '../raider.js';

/** A raider's art reaches this far ahead of its body, which would appear all at once on the field's edge. */
const NOSE = 8;
/** Room for a thumb behind the ship. */
export const APRON = 104;

export const portraitView: View = {
  ...FIELD,
  x: -APRON,
  width: APRON + FIELD.width - NOSE,
  isTurned: true,
};
