function create(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

function inputFor({ name, control, default: json }) {
  const fallback = JSON.parse(json) ?? '';
  if (control.type === 'keyword')
    return create('select', { name }, ...control.words.map((word, i) => new Option(word, i ? word : '')));
  if (control.type === 'flag') return create('input', { name, type: 'checkbox' });
  if (control.type === 'image') return create('input', { name, type: 'file', accept: 'image/*' });
  return create('input', {
    name,
    placeholder: control.type === 'number' ? `${fallback} (${control.min} to ${control.max})` : '',
  });
}

/** A labelled form field for one attribute of the custom elements manifest. */
export function field(attribute) {
  const hint = create('span', { className: 'hint' }, attribute.description.replaceAll('`', ''));
  return create(
    'label',
    {},
    attribute.name,
    inputFor(attribute),
    create('span', { className: 'problem' }),
    hint,
  );
}

/** An empty message clears it. */
export function showProblem(input, message) {
  input.setAttribute('aria-invalid', message !== '');
  const problem = input.parentElement.querySelector('.problem');
  problem.textContent = message;
  if (message) problem.scrollIntoView({ block: 'nearest' });
}

/** What a field means for the live game and for the copied HTML, or `null` when it is at its default. */
export function readField(input) {
  if (input.type === 'checkbox') return input.checked ? { live: '', written: '' } : null;
  if (input.type !== 'file') return input.value ? { live: input.value, written: input.value } : null;
  const [file] = input.files;
  return file ? { live: URL.createObjectURL(file), written: encodeURIComponent(file.name) } : null;
}
