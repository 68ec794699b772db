/* global ScrollShooterHeadless */
/** The live game. It is changed in place, as a page would change it. */
import { byId, create } from '../shared/dom.js';
import { childMarkup } from './snippet.js';

const MOST_EVENTS = 50;
/** These count from the next run on, and a preview should not wait for that. */
const NEXT_RUN = ['mode', 'orientation', 'seed', 'hitbox', 'lives', 'duration', 'start-level'];

const ON_TITLE = ['label-title', 'label-goal', 'label-start'];

const frame = byId('preview');
const fetchedLanguages = new Set();
let game;
let shown;
let isPiloted = false;

function logEvent({ type, detail }) {
  const text = JSON.stringify(detail ?? {}, (key, value) =>
    key === 'replay' && value ? `${value.slice(0, 12)}…` : value,
  );
  byId('events').prepend(create('li', {}, `${type} ${text}`));
  byId('events').children[MOST_EVENTS]?.remove();
}

/** A person's run pauses when they turn to the form. The pilot's goes on, so each change can be seen at work. */
function restart(withPilot) {
  isPiloted = frame.classList.toggle('piloted', withPilot);
  game.pilot = isPiloted ? ScrollShooterHeadless.createPilot(game.localName) : null;
  byId('pilot').textContent = isPiloted ? 'Play it yourself' : 'Watch the pilot';
  game.reset();
  if (isPiloted) game.start();
}

function fetchLanguage(code) {
  if (!code || fetchedLanguages.has(code)) return;
  fetchedLanguages.add(code);
  document.head.append(
    create('script', { src: new URL(`../../dist/cdn/locales/${code}.js`, import.meta.url) }),
  );
}

export function showPreview(design) {
  const { attributes, pictures, board, languagePack } = design;
  const isNew = game?.localName !== design.game.tag;
  if (isNew) {
    game = document.createElement(design.game.tag);
    for (const type of design.game.events) game.addEventListener(type, logEvent);
    shown = { attributes: {}, children: '' };
  }
  const changed = Object.keys({ ...shown.attributes, ...attributes }).filter(
    (name) => shown.attributes[name] !== attributes[name],
  );
  for (const name of changed) {
    if (name in attributes) game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
  // The board gets no address: a preview must not send scores to a real server.
  const children = childMarkup({ pictures, board: board && {} }, ({ url }) => url).join('');
  if (children !== shown.children) game.innerHTML = children;
  shown = { attributes, children };
  fetchLanguage(languagePack);
  if (isNew) frame.replaceChildren(game);
  if (isNew || changed.some((name) => NEXT_RUN.includes(name))) restart(isPiloted);
  else if (changed.some((name) => ON_TITLE.includes(name))) restart(false);
}

/** The title's panel covers much of the field, so the pilot shows new pictures at work. */
export function showInPlay() {
  if (game.phase !== 'playing' && !matchMedia('(prefers-reduced-motion: reduce)').matches) restart(true);
}

byId('pilot').addEventListener('click', () => restart(!isPiloted));
byId('title').addEventListener('click', () => restart(false));
byId('end').addEventListener('click', () => {
  game.start();
  game.stop();
});
