/* global ScrollShooterHeadless */
/**
 * What can be set for a game and mode. A setting has a `name`, the `section` of the form that it is in, a `control`, and
 * a `target` in the HTML. `check` returns what is wrong with a value, if anything.
 */
const MAIN_WORDS = ['title', 'start', 'goal', 'play-again', 'score', 'lost', 'timeup'].map(
  (name) => `label-${name}`,
);
const SECTIONS = {
  mode: 'basics',
  orientation: 'basics',
  theme: 'look',
  effects: 'look',
  'storage-key': 'board',
  share: 'board',
};
const COLOURS = { accent: '#ffd23e', background: '#0d0b26', foreground: '#f1f2ff' };

const capitalised = (word) => word.replace(/./, (letter) => letter.toUpperCase());

function checkOption(tag, name, value) {
  try {
    ScrollShooterHeadless.createGame(tag, { [name]: value });
  } catch ({ message }) {
    return message;
  }
}

function checkBoardAddress(address) {
  const problem = `“${address}” is no address: expected one such as https://shop.example/api/top or /api/top.`;
  try {
    new URL(address, location.href);
  } catch {
    return problem;
  }
  return /^(https?:\/\/|\/(?!\/))\S+$/i.test(address.trim()) ? undefined : problem;
}

function optionSetting({ tag }, mode, option) {
  const { attribute, type, words, min, max, rule, isCommon } = option;
  const fallback = mode.defaults[option.name] ?? option.default;
  const section = SECTIONS[attribute] ?? (rule || !isCommon ? 'rules' : 'others');
  return {
    name: attribute,
    label: section === 'basics' ? capitalised(attribute) : attribute,
    target: 'attribute',
    section,
    control: { keyword: 'select', flag: 'checkbox', link: 'checkbox' }[type] ?? 'text',
    choices: words?.map((word) => ({ text: word, value: word === fallback ? '' : word })),
    fallback,
    placeholder: type === 'number' ? `${fallback} (${min} to ${max})` : '',
    hint: section === 'basics' ? '' : option.description.replaceAll('`', ''),
    check: (value) => checkOption(tag, option.name, value),
  };
}

function wordSettings({ labels }) {
  const place = ({ attribute }) => MAIN_WORDS.indexOf(attribute);
  return labels
    .toSorted((a, b) => place(a) - place(b))
    .map(({ attribute, text }) => ({
      name: attribute,
      target: 'attribute',
      section: MAIN_WORDS.includes(attribute) ? 'words' : 'other-words',
      control: 'text',
      placeholder: text,
    }));
}

function languageSetting({ builtIn, packs }) {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const choices = [...builtIn, ...packs].map((code) => ({ text: names.of(code), value: code }));
  choices.sort((a, b) => a.text.localeCompare(b.text));
  return {
    name: 'lang',
    label: 'Language',
    target: 'attribute',
    section: 'basics',
    control: 'select',
    choices: [{ text: 'The page’s', value: '' }, ...choices],
  };
}

const LOOK = [
  ...Object.entries(COLOURS).map(([name, placeholder]) => ({
    name: `--game-${name}`,
    label: capitalised(name),
    target: 'style',
    section: 'look',
    control: 'color',
    placeholder,
  })),
  {
    name: 'image-rendering',
    label: 'Crisp pixel art',
    target: 'style',
    section: 'look',
    control: 'checkbox',
    on: 'pixelated',
  },
];

const BOARD = [
  { name: 'board', label: 'A top ten on the end screen', section: 'board', control: 'checkbox' },
  {
    name: 'board-src',
    label: 'Its address on a score server',
    section: 'board',
    control: 'text',
    placeholder: 'https://shop.example/api/top',
    hint: 'Without one, and always in this preview, the top ten stays in the browser.',
    check: checkBoardAddress,
  },
];

export function settingsOf(game, mode, languages) {
  // Images have a list of their own, and a ghost belongs to one run's options.
  const options = game.options.filter(({ type, name }) => type !== 'image' && name !== 'ghost');
  return [
    ...BOARD,
    ...options.map((option) => optionSetting(game, mode, option)),
    languageSetting(languages),
    ...wordSettings(mode),
    ...LOOK,
  ];
}
