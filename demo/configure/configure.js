import { copyOnClick } from '../shared/copy.js';
import { byId } from '../shared/dom.js';
import { showHtml } from '../shared/show-html.js';
import { designOf } from './design.js';
import { downloadPage } from './download.js';
import { markFields, showFields } from './fields.js';
import { readPicture, showPictureNames, showPictures } from './pictures.js';
import { showInPlay, showPreview } from './preview.js';
import { snippet } from './snippet.js';
import { loadPictures, loadValues, savePictures, saveValues } from './store.js';

const catalogue = await (await fetch(new URL('games.json', import.meta.url))).json();
/** The text of each field, by its name. All games share it, so a change of game loses nothing. */
let values = loadValues();
let pictures = await loadPictures();
let design;

function reportUnsaved() {
  byId('trouble').textContent = 'This browser would not store your settings, so a reload will lose them.';
}

function showResult() {
  design = designOf(catalogue, values, pictures);
  const invalid = [...design.problems.keys()].join(', ');
  showPreview(design);
  showHtml(byId('html'), snippet(design));
  byId('left-out').textContent = invalid && `Left out, as not valid: ${invalid}.`;
}

function showPictureList() {
  showPictures(pictures, design.pictures, { changed: keepPictures, remove: removePicture });
}

/** The fields, their defaults and the pictures' names depend on the game and its mode. */
function showAll() {
  showResult();
  byId('tag').value = design.game.tag;
  showFields(design.settings, values, setValue);
  markFields(values, design.problems);
  showPictureNames(design.mode);
  showPictureList();
}

function setValue(name, value) {
  values[name] = value;
  saveValues(values).catch(reportUnsaved);
  if (name === 'game' || name === 'mode') return showAll();
  showResult();
  markFields(values, design.problems);
}

/** What shows has been stored, so a reload at any moment keeps it. */
async function keepPictures() {
  await savePictures(pictures).catch(reportUnsaved);
  showResult();
}

async function removePicture(picture) {
  pictures = pictures.filter((other) => other !== picture);
  await keepPictures();
  showPictureList();
  byId('picture-files').focus({ preventScroll: true });
}

async function addPictures({ target }) {
  const [files, name] = [[...target.files], byId('picture-name').value];
  const refusals = [];
  // Otherwise the same file could not be chosen again.
  target.value = '';
  for (const file of files) {
    await readPicture(file, name, pictures).then(
      (picture) => pictures.push(picture),
      () => refusals.push(`${file.name} is not an image that this browser can show.`),
    );
  }
  byId('picture-problem').textContent = refusals.join(' ');
  await keepPictures();
  showPictureList();
  if (refusals.length < files.length) showInPlay();
}

async function startAgain() {
  if (!confirm('Forget all of these settings and images?')) return;
  [values, pictures] = [{}, []];
  await Promise.all([saveValues(values), savePictures(pictures)]).catch(reportUnsaved);
  showAll();
}

/** A game's page links here with its tag and mode. They count once, so that a reload keeps later choices. */
function takeUpLink() {
  const query = new URLSearchParams(location.search);
  if (!query.has('game')) return;
  Object.assign(values, { game: query.get('game'), mode: query.get('mode') ?? '' });
  saveValues(values).catch(reportUnsaved);
  history.replaceState(null, '', location.pathname);
}

byId('tag').append(...catalogue.games.map(({ tag }) => new Option(tag)));
byId('tag').addEventListener('change', ({ target }) => setValue('game', target.value));
byId('settings').addEventListener('submit', (event) => event.preventDefault());
byId('picture-files').addEventListener('change', addPictures);
byId('clear').addEventListener('click', startAgain);
byId('download').addEventListener('click', () => {
  byId('trouble').textContent = '';
  downloadPage(design).catch(({ message }) => {
    byId('trouble').textContent = `The page could not be made. ${message}`;
  });
});
copyOnClick(byId('copy'), byId('html'));
takeUpLink();
showAll();
