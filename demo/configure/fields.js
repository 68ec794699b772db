/** The form's fields, one for each setting. */
import { byId, create } from '../shared/dom.js';

const SECTIONS = ['basics', 'words', 'other-words', 'look', 'board', 'rules', 'others'];

/** `change` takes the field's text, which is empty when it asks for nothing. */
const CONTROLS = {
  select({ choices, fallback }, value, change) {
    const select = create('select', {}, ...choices.map((choice) => new Option(choice.text, choice.value)));
    select.value = choices.some((choice) => choice.value === value) ? value : '';
    // Another mode may have another default, and a choice should outlast that.
    select.oninput = () => change(select.value || (fallback ?? ''));
    return select;
  },
  checkbox: ({ on = 'on' }, value, change) =>
    create('input', {
      type: 'checkbox',
      checked: value !== '',
      oninput: ({ target }) => change(target.checked ? on : ''),
    }),
  text: ({ placeholder }, value, change) =>
    create('input', {
      value,
      placeholder,
      autocapitalize: 'none',
      oninput: ({ target }) => change(target.value),
    }),
  color: ({ placeholder }, value, change) =>
    create('input', {
      type: 'color',
      value: value || placeholder,
      oninput: ({ target }) => change(target.value),
    }),
};

function field(setting, value, change) {
  const { name, label = name, control, hint = '' } = setting;
  const input = Object.assign(CONTROLS[control](setting, value, change), { name });
  input.setAttribute('aria-describedby', `${name}-problem ${name}-hint`);
  const unset = {
    type: 'button',
    className: 'button quiet small',
    ariaLabel: `Unset ${label}`,
    onclick: () => change(''),
  };
  return create(
    'div',
    { className: 'field' },
    create('label', {}, label, input),
    control === 'color' ? create('button', unset, 'Unset') : '',
    create('span', { id: `${name}-problem`, className: 'problem', ariaLive: 'polite' }),
    create('span', { id: `${name}-hint`, className: 'hint' }, hint),
  );
}

export function showFields(settings, values, change) {
  const focused = document.activeElement?.name;
  for (const section of SECTIONS) byId(section).replaceChildren();
  for (const setting of settings) {
    const { name, section } = setting;
    byId(section).append(field(setting, values[name] ?? '', (value) => change(name, value)));
  }
  if (focused) byId('settings').elements[focused]?.focus({ preventScroll: true });
}

/** Says beside each field what is wrong with it. */
export function markFields(values, problems) {
  for (const input of byId('settings').querySelectorAll('[name]')) {
    const [note, problem = ''] = [byId(`${input.name}-problem`), problems.get(input.name)];
    input.setAttribute('aria-invalid', problem !== '');
    input.classList.toggle('unset', !values[input.name]);
    if (note.textContent === problem) continue;
    note.textContent = problem;
    if (problem && input === document.activeElement) note.scrollIntoView({ block: 'nearest' });
  }
}
