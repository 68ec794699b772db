/**
 * Raises and lowers each number in the rule code, one at a time, and lists the changes that no run in
 * tests/fixtures/traces.json notices. It takes classic's rules, or the files whose paths hold one of its arguments.
 */
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { runInThisContext } from 'node:vm';
import ts from 'typescript';
import { build } from 'vite';
import { firstDifference } from '../tests/support/trace.js';

/** Of the files that playing a replay loads, these hold rules. */
const RULE_FILES = {
  include: /^src\/(games\/|core\/(body|box|buttons|cooldown|flyer|math|random|run|time|world)\.ts)/,
  exclude: /\/(pilot|route)\.ts$/,
};
/** Declarations whose numbers other tests pin: the defaults and limits of options, and the latest revision. */
const PINNED_ELSEWHERE = ['options', 'revision'];

/** Whole numbers move by one, and fractions by one in their last digit. */
function neighbours(value) {
  const digits = String(value).split('.')[1]?.length ?? 0;
  return [1, -1].map((sign) => Number((value + sign / 10 ** digits).toFixed(digits)));
}

function literalsIn(file, code) {
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  const found = [];
  (function visit(node) {
    const isDeclaration = ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node);
    if (ts.isLiteralTypeNode(node) || (isDeclaration && PINNED_ELSEWHERE.includes(node.name.text))) return;
    if (ts.isNumericLiteral(node) && node.parent.name !== node) {
      const start = node.getStart();
      const { line, character } = source.getLineAndCharacterOfPosition(start);
      const place = `${file}:${line + 1}:${character + 1}`;
      const context = code.split('\n')[line].trim();
      found.push({ file, place, context, start, end: node.end, value: Number(node.text) });
    }
    ts.forEachChild(node, visit);
  })(source);
  return found;
}

/** Bundles the rules once, with a numbered marker in place of each literal. */
async function bundleRules() {
  const literals = [];
  const markLiterals = {
    name: 'mark-literals',
    enforce: 'pre',
    transform(code, id) {
      const file = relative('.', id).replaceAll('\\', '/');
      if (!RULE_FILES.include.test(file) || RULE_FILES.exclude.test(file)) return null;
      for (const literal of literalsIn(file, code).reverse()) {
        code = `${code.slice(0, literal.start)}__literal(${literals.push(literal) - 1})${code.slice(literal.end)}`;
      }
      return code;
    },
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [markLiterals],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry: 'tests/support/play-back.js', formats: ['iife'], name: 'rules' },
    },
  });
  const load = (changed, value) => {
    const fill = (_, index) => `(${literals[index] === changed ? value : literals[index].value})`;
    return new Function(`${output[0].code.replace(/__literal\((\d+)\)/g, fill)}; return rules.playBack;`)();
  };
  return { literals: [...literals].sort((a, b) => a.file.localeCompare(b.file) || a.start - b.start), load };
}

/** Throws if the task takes too long, which is how an endless loop is ended. */
function within(timeout, task) {
  globalThis.mutationTask = task;
  return runInThisContext('mutationTask()', { timeout: Math.ceil(timeout) });
}

const runs = JSON.parse(readFileSync('tests/fixtures/traces.json', 'utf8'));
const { literals, load } = await bundleRules();

const unchanged = load();
for (const run of runs) {
  const began = performance.now();
  const difference = firstDifference(unchanged(run.replay), run);
  if (difference) throw new Error(`${run.game}, "${run.name}", fails with no change. ${difference}`);
  run.milliseconds = performance.now() - began;
}
runs.sort((a, b) => a.milliseconds - b.milliseconds);

let timeouts = 0;
function isNoticed(literal, value) {
  const ownRuns = runs.filter(({ game }) => literal.file.includes(`/${game}/`));
  try {
    const playBack = load(literal, value);
    return (ownRuns.length > 0 ? ownRuns : runs).some((run) =>
      within(2000 + 10 * run.milliseconds, () => firstDifference(playBack(run.replay), run)),
    );
  } catch (error) {
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') timeouts++;
    return true;
  }
}

const filters = process.argv.slice(2);
const isOfMode = (file) => /^src\/games\/[\w-]+\/[\w-]+\//.test(file);
const chosen = literals.filter(({ file }) =>
  filters.length > 0 ? filters.some((part) => file.includes(part)) : !isOfMode(file),
);
let survivors = 0;
for (const literal of chosen) {
  const missed = neighbours(literal.value).filter((value) => !isNoticed(literal, value));
  survivors += missed.length;
  if (missed.length > 0)
    console.log(`${literal.place}  ${literal.value} -> ${missed.join(', ')}  ${literal.context}`);
}
console.log(
  `${chosen.length} numbers, ${2 * chosen.length} changes: ${2 * chosen.length - survivors} noticed ` +
    `(${timeouts} as endless loops), ${survivors} not.`,
);
