const KEY = Symbol.for('scroll-shooter.add-ons');

/** Where an add-on script leaves what it holds, under its path in `dist/cdn`. */
export function shelf(): Record<string, unknown> {
  return ((globalThis as { [KEY]?: Record<string, unknown> })[KEY] ??= {});
}
