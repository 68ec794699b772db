import { field, readField } from './fields.js';
import { snippet } from './snippet.js';

const MOST_EVENTS = 50;
const byId = (id) => document.getElementById(id);
const { modules } = await (await fetch('../../dist/custom-elements.json')).json();
const games = modules.map(({ declarations }) => declarations[0]);
const written = new Map();
let game;

function logEvent({ type, detail }) {
  const shown = JSON.stringify(detail ?? {}, (key, value) =>
    key === 'replay' && value ? `${value.slice(0, 12)}…` : value,
  );
  byId('events').prepend(Object.assign(document.createElement('li'), { textContent: `${type} ${shown}` }));
  byId('events').children[MOST_EVENTS]?.remove();
}

function showHtml() {
  byId('html').textContent = snippet(game.localName, written);
  byId('copied').textContent = '';
}

function chooseGame() {
  const { tagName, attributes, events } = games[byId('tag').selectedIndex];
  game = document.createElement(tagName);
  for (const { name } of events) game.addEventListener(name, logEvent);
  // What sets this game apart comes first.
  const isCommon = ({ name }) =>
    games.every((other) => other.attributes.some((attribute) => attribute.name === name));
  byId('fields').replaceChildren(...[...attributes].sort((a, b) => isCommon(a) - isCommon(b)).map(field));
  byId('preview').replaceChildren(game);
  written.clear();
  showHtml();
}

function applyField({ target }) {
  const { name } = target;
  const reading = readField(target);
  if (target.type === 'file') URL.revokeObjectURL(game.getAttribute(name));
  if (reading) {
    game.setAttribute(name, reading.live);
    written.set(name, reading.written);
  } else {
    game.removeAttribute(name);
    written.delete(name);
  }
  showHtml();
}

async function copyHtml() {
  try {
    await navigator.clipboard.writeText(byId('html').textContent);
    byId('copied').textContent = 'Copied.';
  } catch {
    getSelection().selectAllChildren(byId('html'));
    byId('copied').textContent = 'The browser would not copy it. It is selected, so you can.';
  }
}

byId('tag').append(...games.map(({ tagName }) => new Option(tagName)));
byId('tag').addEventListener('change', chooseGame);
byId('fields').addEventListener('change', applyField);
byId('copy').addEventListener('click', copyHtml);
chooseGame();
