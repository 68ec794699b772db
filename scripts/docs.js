/** Fills the docs' `<!-- generated: name -->` sections from the source. With --check it only compares. */
import { readFileSync } from 'node:fs';
import { attributeName } from '../dist/core/options.js';
import { describeGames } from './lib/describe.js';
import { CSS_PROPERTIES, PARTS, SLOTS } from './lib/styling-hooks.js';
import { writeGenerated } from './lib/write-generated.js';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
const described = (heading, descriptions) =>
  table(
    [heading, 'Meaning'],
    Object.entries(descriptions).map(([name, text]) => [code(name), text]),
  );

function attributeTable(options) {
  const values = ({ type, min, max, words, isOptional }) =>
    ({
      link: 'flag, or a URL',
      origin: 'an origin',
      number: `${isOptional ? '0, or ' : ''}${min} to ${max}`,
      keyword: words?.map(code).join(', '),
      flag: 'flag',
    })[type] ?? 'text';
  const fallback = (option) =>
    option.default === null ? 'none' : option.default === false ? 'off' : code(option.default);
  const note = ({ rule }) => ({ 'at-once': ' _Rule._', 'next-run': ' _Rule; next run._' })[rule] ?? '';
  return table(
    ['Attribute', 'Default', 'Values', 'Meaning'],
    options.map((option) => [
      code(option.attribute),
      fallback(option),
      values(option),
      option.description + note(option),
    ]),
  );
}

const labelTable = (labels) =>
  table(
    ['Label', 'English'],
    Object.entries(labels).map(([name, text]) => [code(name), text]),
  );

const PICTURES_IN_A_ROW = 3;

function pictureTable(pictures) {
  const cells = pictures.map(
    ({ name, file, sprite }) =>
      `![](../${file}) ${code(name)} ${Math.round(sprite.width)}×${Math.round(sprite.height)}`,
  );
  const rows = Array.from({ length: Math.ceil(cells.length / PICTURES_IN_A_ROW) }, (_, index) =>
    Array.from({ length: PICTURES_IN_A_ROW }, (_, column) => cells[index * PICTURES_IN_A_ROW + column] ?? ''),
  );
  const [{ mode }] = pictures;
  return table([mode === 'classic' ? 'Classic' : `${code(mode)} adds or redraws`, '', ''], rows);
}

function modeDefaults({ name, defaults }) {
  const pairs = Object.entries(defaults).map(([option, value]) =>
    code(`${attributeName(option)}="${value}"`),
  );
  return pairs.length > 0 ? [`In ${code(name)} the defaults are ${pairs.join(', ')}.`] : [];
}

function gameSections({ options, modes, pictures, sounds, labels }) {
  const own = options.filter(({ isCommon }) => !isCommon);
  const images = own.filter(({ type }) => type === 'image');
  return [
    '## Attributes',
    'Beside [those of every game](../reference.md#attributes):',
    attributeTable(own.filter((option) => !images.includes(option))),
    ...modes.flatMap(modeDefaults),
    '## Images',
    'These are the names for [`<img data-game-image>`](../branding.md), with sizes in field pixels. A name without its last part, such as `enemy`, serves every breed.',
    ...modes.map(({ name }) => pictureTable(pictures.filter(({ mode }) => mode === name))),
    'Some also have an attribute, which takes a URL:',
    table(
      ['Attribute', 'Shows'],
      images.map(({ attribute, description }) => [code(attribute), description]),
    ),
    '## Sounds',
    `${sounds.map(code).join(', ')}.`,
    '## Labels',
    labelTable(labels),
  ].join('\n\n');
}

function shortestCall({ name, parameters }) {
  const required = parameters.filter(({ isOptional }) => !isOptional);
  return `${name}(${required.map((parameter) => parameter.name).join(', ')})`;
}

function referenceSections({ options, members, events, commonLabels }) {
  return {
    attributes: attributeTable(options.filter(({ isCommon }) => isCommon)),
    properties: table(
      ['Property', 'Meaning'],
      members
        .filter(({ isMethod }) => !isMethod)
        .map(({ name, isWritable, description }) => [
          code(name) + (isWritable ? '' : ' (read)'),
          description,
        ]),
    ),
    methods: table(
      ['Method', 'Does'],
      members
        .filter(({ isMethod }) => isMethod)
        .map((method) => [code(shortestCall(method)), method.description]),
    ),
    events: table(
      ['Event', '`detail`', 'When'],
      events.map(({ name, fields, description }) => [
        code(name),
        fields.length ? code(`{ ${fields.join(', ')} }`) : 'none',
        description,
      ]),
    ),
    slots: described('Slot', SLOTS),
    styling: `${described('Part', PARTS)}\n\n${described('Custom property', CSS_PROPERTIES)}`,
    labels: labelTable(commonLabels),
  };
}

const games = await describeGames();
const pages = [
  ['docs/reference.md', referenceSections(games[0])],
  ...games.map((game) => [`docs/games/${game.tag}.md`, { game: gameSections(game) }]),
];

for (const [filepath, sections] of pages) {
  const before = readFileSync(filepath, 'utf8');
  const filled = before.replace(
    /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
    (_, open, name, close) => `${open}\n\n${sections[name]}\n\n${close}`,
  );
  await writeGenerated(filepath, filled, 'npm run docs');
}
