/** What is pressed during one tick. */
export interface Input {
  left?: boolean;
  right?: boolean;
  up?: boolean;
  down?: boolean;
  action?: boolean;
}

export type Control = keyof Input;

/** An `Input` as a bit set, which costs no allocation. Replays store these values. */
export type InputBits = number;

export const BITS = { left: 1, right: 2, up: 4, down: 8, action: 16 } as const;
export const CONTROLS = Object.keys(BITS) as Control[];

export function toBits(input: Input | null | undefined): InputBits {
  let bits = 0;
  for (const control of CONTROLS) if (input?.[control]) bits |= BITS[control];
  return bits;
}

/** -1 for left, 1 for right, 0 for neither or both. */
export function horizontal(bits: InputBits): number {
  return (bits & BITS.right ? 1 : 0) - (bits & BITS.left ? 1 : 0);
}

/** -1 for up, 1 for down, 0 for neither or both. */
export function vertical(bits: InputBits): number {
  return (bits & BITS.down ? 1 : 0) - (bits & BITS.up ? 1 : 0);
}
