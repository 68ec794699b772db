/** Engines may round these differently, so a run could end one way in a browser and another on a server. */
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const CHANCE = 'Use this.luck or this.course, which follow the seed.';
const CLOCK = 'Count time with this.tick, this.seconds or this.elapsed.';
const ROUNDING = 'Engines round it differently. Use +, -, *, /, Math.sqrt and wave().';

type Trap = [ownerName: string, method: string, advice: string];

const TRAPS: Trap[] = [
  ['Math', 'random', CHANCE],
  ['crypto', 'getRandomValues', CHANCE],
  ['Date', 'now', CLOCK],
  ['performance', 'now', CLOCK],
  ...['Date', 'setTimeout', 'setInterval', 'queueMicrotask'].map((name): Trap => ['', name, CLOCK]),
  ...INEXACT.split(' ').map((name): Trap => ['Math', name, ROUNDING]),
];

type Methods = Record<string, (...values: unknown[]) => unknown>;

/** Runs `play` with a watch on every function that rules must avoid, and reports each one that it calls. */
export function withTraps(report: (finding: string) => void, play: () => void): void {
  const undo = TRAPS.map(([ownerName, method, advice]) => {
    const owner = (ownerName ? Reflect.get(globalThis, ownerName) : globalThis) as Methods;
    const original = owner[method] as Methods[string];
    const note = (): void => report(`The rules call ${ownerName && `${ownerName}.`}${method}(). ${advice}`);
    owner[method] = new Proxy(original, {
      apply: (target, self, values) => (note(), Reflect.apply(target, self, values)),
      construct: (target, values) => (note(), Reflect.construct(target, values)),
    });
    return () => (owner[method] = original);
  });
  try {
    play();
  } finally {
    for (const restore of undo) restore();
  }
}

/** An operator cannot be watched, so the class's own text is read. */
export function findInSource(World: object): string[] {
  const code = String(World).replace(/\/\*[^]*?\*\/|\/\/.*|(['"`]).*?\1/g, '');
  return code.includes('**') ? [`The rules use **. ${ROUNDING}`] : [];
}
