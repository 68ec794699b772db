/** The API in the three formats that tools read. The manifest analyzer cannot see generated accessors. */
import { packageInfo } from './describe.js';
import { CSS_PROPERTIES, PARTS, SLOTS } from './styling-hooks.js';

const named = (descriptions) =>
  Object.entries(descriptions).map(([name, description]) => ({ name, description }));

const field = ({ name, isWritable, type, description }) => ({
  kind: 'field',
  name,
  readonly: !isWritable,
  type: { text: type },
  description,
});

const method = ({ name, parameters, type, description }) => ({
  kind: 'method',
  name,
  parameters: parameters.map((parameter) => ({
    name: parameter.name,
    type: { text: parameter.type },
    default: parameter.default,
    ...(parameter.isOptional && { optional: true }),
    ...(parameter.isRest && { rest: true }),
  })),
  return: { type: { text: type } },
  description,
});

function declaration(game) {
  const shared = ({ typeText, description, default: fallback }) => ({
    type: { text: typeText },
    default: JSON.stringify(fallback),
    description,
  });
  return {
    kind: 'class',
    name: game.className,
    tagName: game.tag,
    customElement: true,
    description: game.description,
    attributes: [
      ...game.options.map((option) => ({
        name: option.attribute,
        fieldName: option.name,
        ...shared(option),
        // Beyond the schema: what a form needs to offer the attribute.
        control: {
          type: option.type,
          unit: option.unit,
          min: option.min,
          max: option.max,
          words: option.words,
        },
      })),
      ...game.mapAttributes.map(({ attribute, description }) => ({
        name: attribute,
        type: { text: 'string' },
        description,
      })),
    ],
    members: [
      ...game.options.map((option) => ({
        kind: 'field',
        name: option.name,
        attribute: option.attribute,
        ...shared(option),
      })),
      ...game.members.map((member) => (member.isMethod ? method(member) : field(member))),
    ],
    events: game.events.map(({ name, type, description }) => ({
      name,
      type: { text: `CustomEvent<${type}>` },
      description,
    })),
    slots: named(game.slots ?? SLOTS),
    cssParts: named(game.parts ?? PARTS),
    cssProperties: named(CSS_PROPERTIES),
  };
}

export function customElementsManifest(games) {
  return {
    schemaVersion: '2.1.0',
    modules: games.map((game) => {
      const reference = { name: game.className, module: `dist/${game.entry ?? game.tag}.js` };
      return {
        kind: 'javascript-module',
        path: reference.module,
        declarations: [declaration(game)],
        exports: [
          { kind: 'js', name: game.className, declaration: reference },
          { kind: 'custom-element-definition', name: game.tag, declaration: reference },
        ],
      };
    }),
  };
}

/** For VS Code's `html.customData`. */
export function htmlData(games) {
  const attribute = ({ attribute: name, description, type, words }) => ({
    name,
    description,
    ...(type === 'flag' && { valueSet: 'v' }),
    ...(words && { values: words.map((word) => ({ name: word })) }),
  });
  return {
    version: 1.1,
    tags: games.map(({ tag, description, options, mapAttributes }) => ({
      name: tag,
      description,
      attributes: [...options, ...mapAttributes].map(attribute),
    })),
  };
}

/** For JetBrains editors, which find it through package.json. */
export function webTypes(games) {
  const { name, version } = packageInfo();
  const elements = games.map(({ tag, description, options, mapAttributes, events, slots = SLOTS }) => ({
    name: tag,
    description,
    attributes: [...options, ...mapAttributes].map((option) => ({
      name: option.attribute,
      description: option.description,
      value: { type: option.typeText ?? 'string' },
    })),
    slots: named(slots),
    js: { events: events.map((event) => ({ name: event.name, description: event.description })) },
  }));
  return {
    name,
    version,
    'description-markup': 'markdown',
    'js-types-syntax': 'typescript',
    contributions: { html: { elements } },
  };
}
