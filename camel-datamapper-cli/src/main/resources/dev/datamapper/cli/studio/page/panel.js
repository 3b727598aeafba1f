// @ts-check
/** @import {Session} from './session.js' */
/** @import {Input} from './typed-text.js' */
/** @import {Panel} from './types.js' */
import {server} from './api.js';
import {idOf, showControls} from './controls.js';
import {byId, closest, onClick} from './dom.js';
import {isTyped, markTyped} from './typed-text.js';

/**
 * The settings of the chosen field or stage. The server says which there are.
 *
 * @param {Session} session
 */
export function setUpPanel(session) {
  const controls = byId('controls');
  const field = () => session.board?.panel.field;
  /** @type {Map<Input, string>} values on their way into the mapping */
  const sending = new Map();
  let shownStage = -1;
  let isServed = true;

  /**
   * @param {Panel} panel
   * @param {number} stage
   */
  function show(panel, stage) {
    const focused = controls.querySelector(':focus');
    byId('panel-title').textContent = panel.title;
    byId('field-actions').hidden = panel.field === null;
    byId('more-options').hidden = !panel.controls.some(control => control.rare);
    showControls(controls, panel.controls);
    if (focused && !focused.isConnected) {
      document.getElementById(focused.id)?.focus();
    }
    if (stage !== shownStage) {
      shownStage = stage;
      controls.scrollTop = 0;
    }
  }

  /** @param {Input} input */
  async function commit(input) {
    const value = input instanceof HTMLInputElement && input.type === 'checkbox' ? String(input.checked) : input.value;
    if (value === (sending.get(input) ?? input.dataset.value)) {
      return;
    }
    sending.set(input, value);
    await session.edit({action: 'SET', field: field(), key: input.name, value});
    sending.delete(input);
    // Without a server the text stays in its box, as work that is not saved.
    if (isServed) {
      input.dataset.value = value;
      markTyped(input, isTyped(input) && input.value !== value);
      session.refresh();
    }
  }

  /** @param {HTMLElement} button */
  async function press(button) {
    const {action, key = ''} = button.dataset;
    if (action === 'more') {
      button.ariaExpanded = String(byId(idOf('group', key)).classList.toggle('more'));
    } else if (action === 'add') {
      await session.edit({action: 'ADD_ENTRY', field: field(), key});
      await session.settled();
      focusFirst(document.getElementById(idOf('group', key))?.querySelector(':scope > .controls > :last-child'));
    } else {
      session.edit({action: action === 'remove' ? 'REMOVE_ENTRY' : 'MOVE_ENTRY', field: field(), key, value: action});
    }
  }

  for (const state of ['stopped', 'answered']) {
    server.addEventListener(state, () => {
      isServed = state === 'answered';
      controls.querySelectorAll('[data-typed]:not(:focus)').forEach(box => isServed && commit(/** @type {Input} */ (box)));
    });
  }
  session.onView(({board}) => board && show(board.panel, board.stage));
  controls.addEventListener('input', ({target}) => {
    const input = /** @type {Input} */ (target);
    markTyped(input, input.matches(':not(select, [type=checkbox])') && input.value !== input.dataset.value);
  });
  controls.addEventListener('change', ({target}) => commit(/** @type {Input} */ (target)));
  controls.addEventListener('focusout', ({target}) => {
    if (closest(target, '[data-typed]')) {
      commit(/** @type {Input} */ (target));
    }
  });
  controls.addEventListener('click', ({target, detail}) => {
    const button = closest(target, 'button');
    if (button && detail <= 1) {
      press(button);
    }
  });
  controls.addEventListener('keydown', ({key}) => key === 'Escape' && byId('output').focus());
  onClick('more-options', () => {
    byId('more-options').ariaExpanded = String(byId('panel').classList.toggle('more'));
    controls.querySelector(':scope > .rare')?.scrollIntoView({block: 'start'});
  });
  onClick('field-up', () => session.edit({action: 'MOVE_FIELD', field: field(), value: 'up'}));
  onClick('field-down', () => session.edit({action: 'MOVE_FIELD', field: field(), value: 'down'}));
  onClick('field-close', () => session.select(session.stage));
}

export function focusPanel() {
  focusFirst(byId('controls'));
}

/**
 * Puts paths into a box: in place of nothing, on lines of their own, or at the cursor. A fixed value gives way to them.
 *
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string[]} paths
 */
export function dropInto(box, paths) {
  const origin = document.getElementById(box.id.replace(/originText$/, 'origin'));
  if (origin instanceof HTMLSelectElement && origin.value === 'value') {
    origin.value = 'from';
    origin.dispatchEvent(new Event('change', {bubbles: true}));
    box.value = '';
  }
  const whole = box instanceof HTMLTextAreaElement || /^(|true|null)$/.test(box.value);
  box.focus();
  if (whole) {
    box.value = box instanceof HTMLTextAreaElement ? [box.value.trimEnd(), ...paths].join('\n').trimStart() : paths[0];
  } else {
    const start = box.selectionStart ?? 0;
    const gap = /[\p{L}\p{N}`]$/u.test(box.value.slice(0, start)) ? ' ' : '';
    box.setRangeText(gap + paths[0], start, box.selectionEnd ?? start, 'end');
  }
  box.dispatchEvent(new Event('change', {bubbles: true}));
}

/** @param {Element | null | undefined} container */
function focusFirst(container) {
  const first = container?.querySelector('input');
  first?.focus();
  first?.select();
}
