// @ts-check
/** @import {Session} from './session.js' */
/** @import {Control, Panel} from './types.js' */
import {byId, element, onClick} from './dom.js';

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Input */

/**
 * The settings of the chosen field or step. The server says which there are.
 *
 * @param {Session} session
 */
export function setUpPanel(session) {
  const controls = byId('controls');
  const field = () => session.board?.panel.field;
  let shownForm = '';

  /** @param {Panel} panel */
  function show(panel) {
    byId('panel-title').textContent = panel.title;
    byId('field-actions').hidden = panel.field === null;
    // The elements stay while the form does, so that an update never takes the focus or half-typed text away.
    const form = JSON.stringify(panel.controls.map(control => ({...control, value: ''})));
    if (form !== shownForm) {
      const focused = controls.querySelector(':focus');
      shownForm = form;
      controls.replaceChildren(...panel.controls.map(draw));
      document.getElementById(focused?.id ?? '')?.focus();
    }
    panel.controls.forEach(fill);
  }

  session.onView(({board}) => board && show(board.panel));
  controls.addEventListener('input', ({target}) => {
    /** @type {Input} */ (target).dataset.typing = 'true';
  });
  controls.addEventListener('focusout', ({target}) => delete /** @type {Input} */ (target).dataset.typing);
  controls.addEventListener('change', async ({target}) => {
    const input = /** @type {Input} */ (target);
    const value = isFlag(input) ? String(input.checked || '') : input.value;
    delete input.dataset.typing;
    await session.edit({action: 'SET', field: field(), key: input.name, value});
    session.refresh();
  });
  controls.addEventListener('keydown', ({key}) => key === 'Escape' && byId('output').focus());
  onClick('field-up', () => session.edit({action: 'MOVE_FIELD', field: field(), value: 'up'}));
  onClick('field-down', () => session.edit({action: 'MOVE_FIELD', field: field(), value: 'down'}));
  onClick('field-remove', () => session.edit({action: 'REMOVE_FIELD', field: field()}));
  onClick('field-close', () => session.select(session.stage));
}

export function focusPanel() {
  const first = byId('controls').querySelector('input');
  first?.focus();
  first?.select();
}

/** @param {Control} control */
function draw(control) {
  const classes = `control ${control.kind}${control.wide ? ' wide' : ''}`;
  return element('label', {class: classes}, element('span', {}, control.label), inputFor(control));
}

/** @param {Control} control */
function inputFor({key, kind, hint, choices}) {
  const named = {id: `control-${key}`, name: key};
  const typed = {...named, placeholder: hint, spellcheck: 'false', autocomplete: 'off'};
  switch (kind) {
    case 'choice':
      return element('select', named, ...choices.map(({value, label}) => element('option', {value}, label)));
    case 'flag':
      return element('input', {...named, type: 'checkbox'});
    case 'lines':
      return element('textarea', {...typed, rows: '2'});
    default:
      return element('input', kind === 'fixed' ? {...typed, readonly: ''} : typed);
  }
}

/** @param {Control} control */
function fill({key, value}) {
  const input = /** @type {Input} */ (byId(`control-${key}`));
  if (isFlag(input)) {
    input.checked = value === 'true';
  } else if (!input.dataset.typing && input.value !== value) {
    input.value = value;
  }
}

/**
 * @param {Input} input
 * @returns {input is HTMLInputElement & {type: 'checkbox'}}
 */
function isFlag(input) {
  return input.type === 'checkbox';
}
