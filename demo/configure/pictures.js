/** The page's own images. A picture is `{ name, fileName, url, frames, fit }`, and its `url` holds the file. */
import { byId, create } from '../shared/dom.js';

const MOST_FRAMES = 64;
const FRAMES = Array.from({ length: MOST_FRAMES }, (_, i) =>
  i ? [`${i + 1} frames`, `${i + 1}`] : ['A still', ''],
);
const FITS = [['Usual fit', ''], ...['contain', 'cover', 'fill'].map((fit) => [fit, fit])];

function dataUrlOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Many disks tell names apart neither by case nor by how an accent is encoded. */
const onDisk = (fileName) => fileName.normalize().toLowerCase();

/** Another file of the same name gets a number, so that both can stand in one folder. */
function freeName(wanted, url, others) {
  const isTaken = (name) =>
    others.some((other) => onDisk(other.fileName) === onDisk(name) && other.url !== url);
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = wanted.replace(/(\.[^.]*)?$/, `-${number}$&`);
  return name;
}

/** Rejects a file that this browser cannot show. */
export async function readPicture(file, name, others) {
  const url = await dataUrlOf(file);
  await create('img', { src: url }).decode();
  return { name, fileName: freeName(file.name, url, others), url, frames: '', fit: '' };
}

export function showPictureNames({ pictures }) {
  const select = byId('picture-name');
  const chosen = select.value;
  const option = ({ name, sizes }) =>
    new Option(
      sizes.length > 0 ? `${name}, ${sizes.join(' or ')}` : `any ${name}`,
      name,
      false,
      name === chosen,
    );
  select.replaceChildren(...pictures.map(option));
}

function row(picture, isUsed, { changed, remove }) {
  const { name, fileName, url } = picture;
  const choice = (key, options) =>
    create(
      'select',
      {
        ariaLabel: `${key} of ${fileName}`,
        oninput({ target }) {
          picture[key] = target.value;
          changed();
        },
      },
      ...options.map(([text, value]) => new Option(text, value, false, value === picture[key])),
    );
  const removal = { type: 'button', className: 'button quiet small', ariaLabel: `Remove ${fileName}` };
  return create(
    'li',
    {},
    create('img', { src: url, alt: '' }),
    create(
      'p',
      {},
      create('b', {}, isUsed ? name : `${name} (not in this game or mode)`),
      create('a', { href: url, download: fileName, title: 'Save it under this name' }, fileName),
    ),
    create('button', { ...removal, onclick: () => remove(picture) }, 'Remove'),
    create('div', { className: 'choices' }, choice('frames', FRAMES), choice('fit', FITS)),
  );
}

export function showPictures(pictures, used, handlers) {
  byId('pictures').replaceChildren(
    ...pictures.map((picture) => row(picture, used.includes(picture), handlers)),
  );
}
