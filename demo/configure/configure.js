/* global ScrollShooterHeadless */
import { field, readField, showProblem } from './fields.js';
import { snippet } from './snippet.js';

const MOST_EVENTS = 50;
const byId = (id) => document.getElementById(id);
const { modules } = await (await fetch('../../dist/custom-elements.json')).json();
const games = modules
  .map(({ declarations }) => declarations[0])
  .filter(({ tagName }) => tagName !== 'game-leaderboard');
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

/** A problem with an attribute begins with its name. */
function pointOutProblem({ detail: { message } }) {
  const input = byId('fields').querySelector(`[name="${CSS.escape(message.split('=')[0])}"]`);
  if (input) showProblem(input, message);
}

/** A person's run pauses when they turn to the form. The pilot's goes on, so each change can be seen at work. */
function setPiloted(isPiloted) {
  game.pilot = isPiloted ? ScrollShooterHeadless.createPilot(game.localName) : null;
  byId('pilot').textContent = isPiloted ? 'Play it yourself' : 'Watch the pilot';
  game.reset();
  if (isPiloted) game.start();
}

function chooseGame() {
  const wasPiloted = Boolean(game?.pilot);
  const { tagName, attributes, events } = games[byId('tag').selectedIndex];
  game = document.createElement(tagName);
  for (const { name } of events) game.addEventListener(name, logEvent);
  game.addEventListener('problem', pointOutProblem);
  // What sets this game apart comes first.
  const isCommon = ({ name }) =>
    games.every((other) => other.attributes.some((attribute) => attribute.name === name));
  byId('fields').replaceChildren(...[...attributes].sort((a, b) => isCommon(a) - isCommon(b)).map(field));
  byId('preview').replaceChildren(game);
  setPiloted(wasPiloted);
  written.clear();
  showHtml();
}

function applyField({ target }) {
  const { name } = target;
  const reading = readField(target);
  showProblem(target, '');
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
byId('fields').addEventListener('input', applyField);
byId('pilot').addEventListener('click', () => setPiloted(!game.pilot));
byId('copy').addEventListener('click', copyHtml);
chooseGame();
