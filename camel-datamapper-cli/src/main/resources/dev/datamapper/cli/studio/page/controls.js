// @ts-check
/** @import {Control} from './types.js' */
/** @import {Input} from './typed-text.js' */
import {element} from './dom.js';
import {icon} from './icons.js';
import {isTyped} from './typed-text.js';

const MOST_LINES = 8;

/**
 * Makes a container show these controls. An element stays while its control does, so that an update never takes the
 * focus or half-typed text away.
 *
 * @param {Element} container
 * @param {Control[]} controls
 */
export function showControls(container, controls) {
  const before = new Map([...container.children].map(child => [child.getAttribute('data-form'), child]));
  const elements = controls.map(control => {
    const form = JSON.stringify({...control, value: '', rare: false, controls: []});
    const drawn = before.get(form) ?? draw(control);
    before.delete(form);
    drawn.setAttribute('data-form', form);
    return drawn;
  });
  before.forEach(gone => gone.remove());
  elements.forEach((drawn, index) => {
    if (container.children[index] !== drawn) {
      container.insertBefore(drawn, container.children[index] ?? null);
    }
    fill(drawn, controls[index]);
  });
}

/**
 * @param {string} prefix
 * @param {string} key
 */
export function idOf(prefix, key) {
  return `${prefix}-${key.replaceAll('/', '-')}`;
}

/** @param {Control} control */
function draw(control) {
  const {key, kind, label, help, wide, choices} = control;
  if (kind === 'group' || kind === 'list' || kind === 'entry') {
    return drawGroup(control);
  }
  const suggests = kind !== 'choice' && choices.length > 0;
  const input = inputFor(control);
  if (suggests) {
    input.setAttribute('list', idOf('suggestions', key));
  }
  return element('label', {class: `control ${kind}${wide ? ' wide' : ''}`, title: help},
    element('span', {}, label),
    suggests && element('datalist', {id: idOf('suggestions', key)}, ...choices.map(({value}) => element('option', {value}))),
    input);
}

/** @param {Control} control */
function drawGroup({key, kind, label, help}) {
  /** @type {(action: string, title: string, ...content: (Node | string)[]) => HTMLElement} */
  const button = (action, title, ...content) => element('button', {
    id: idOf(action, key), class: 'quiet', title, 'aria-label': title, 'data-action': action, 'data-key': key,
  }, ...content);
  return element('div', {id: idOf('group', key), class: `group ${kind}`, role: 'group', 'aria-label': label},
    element('div', {class: 'group-head', title: help},
      element('span', {class: 'grow'}, kind === 'entry' ? '' : label),
      kind === 'list' ? button('add', `Add to ${label}`, icon('plus'), 'Add') : button('more', 'More options', icon('more')),
      kind === 'entry' && button('up', 'Move up', icon('up')),
      kind === 'entry' && button('down', 'Move down', icon('down')),
      kind === 'entry' && button('remove', 'Remove', icon('trash'))),
    element('div', {class: 'controls'}));
}

/** @param {Control} control */
function inputFor({key, kind, hint, choices}) {
  const named = {id: idOf('control', key), name: key};
  const typed = {...named, placeholder: hint, spellcheck: 'false', autocomplete: 'off'};
  switch (kind) {
    case 'choice':
      return element('select', named, ...choices.map(({value, label}) => element('option', {value}, label)));
    case 'flag':
      return element('input', {...named, type: 'checkbox'});
    case 'lines':
      return element('textarea', typed);
    default:
      return element('input', kind === 'fixed' ? {...typed, readonly: ''} : typed);
  }
}

/**
 * @param {Element} drawn
 * @param {Control} control
 */
function fill(drawn, {kind, value, rare, controls}) {
  const last = /** @type {Element} */ (drawn.lastElementChild);
  drawn.classList.toggle('rare', rare);
  if (drawn.matches('.group')) {
    drawn.classList.toggle('has-more', controls.some(control => control.rare));
    showControls(last, controls);
    return;
  }
  const input = /** @type {Input} */ (last);
  input.dataset.value = value;
  if (input instanceof HTMLInputElement && kind === 'flag') {
    input.checked = value === 'true';
  } else if (!isTyped(input) && input.value !== value) {
    input.value = value;
  }
  if (input instanceof HTMLTextAreaElement) {
    input.rows = Math.max(2, Math.min(MOST_LINES, value.split('\n').length));
  }
}
