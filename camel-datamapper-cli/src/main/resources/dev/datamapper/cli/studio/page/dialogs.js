// @ts-check
/** @import {Question} from './types.js' */
import {Stopped} from './api.js';
import {byId, element} from './dom.js';

const TOAST_MILLISECONDS = 6000;
const READING_MILLISECONDS_PER_CHARACTER = 70;
let toastTimer = 0;

/**
 * @param {Question} question
 * @returns {Promise<string | null>} the value of the choice; null when the user backs out
 */
export function choose({title, text, choices}) {
  const buttons = choices.map(({value, label, detail}) =>
    element('button', {value, class: 'choice'}, element('strong', {}, label), element('span', {}, detail)));
  const list = element('div', {class: 'choices'}, ...buttons);
  list.addEventListener('keydown', ({key, target}) => {
    const step = {ArrowDown: 1, ArrowUp: -1}[key] ?? 0;
    buttons.at((buttons.findIndex(button => button === target) + step) % buttons.length)?.focus();
  });
  return show(title, text, list);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} value
 * @param {(answer: string) => Promise<void>} take while it fails, the dialog stays open and says why
 */
export function askForText(title, text, value, take) {
  const input = element('input', {value, required: '', spellcheck: 'false', 'aria-describedby': 'refusal'});
  const refusal = element('p', {id: 'refusal', role: 'alert'});
  const confirm = element('button', {value: 'save', class: 'primary'}, 'Save');
  const closed = show(title, text, element('label', {class: 'control'}, element('span', {}, 'Name'), input, refusal), confirm);
  input.select();
  input.form?.addEventListener('submit', async event => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await take(input.value);
      input.closest('dialog')?.close();
    } catch (error) {
      refusal.textContent = messageOf(error);
      confirm.disabled = false;
      input.focus();
    }
  });
  return closed;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} content
 * @param {HTMLElement | null} confirm
 * @returns {Promise<string | null>}
 */
function show(title, text, content, confirm = null) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
  const cancel = element('button', {type: 'button'}, 'Cancel');
  cancel.addEventListener('click', () => dialog.close());
  dialog.replaceChildren(element('form', {method: 'dialog'},
    element('h2', {id: 'dialog-title'}, title),
    element('p', {class: 'muted'}, text),
    content,
    element('footer', {}, cancel, confirm)));
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise(resolve => dialog.addEventListener('close', () => resolve(dialog.returnValue || null), {once: true}));
}

/**
 * @param {string} message
 * @param {boolean} failed
 */
export function tell(message, failed = false) {
  const toast = byId('toast');
  toast.textContent = message;
  toast.classList.toggle('failed', failed);
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toast.hidden = true;
  }, Math.max(TOAST_MILLISECONDS, message.length * READING_MILLISECONDS_PER_CHARACTER));
}

/** @param {unknown} error */
export function report(error) {
  // A lasting notice says that the server has stopped.
  if (!(error instanceof Stopped)) {
    tell(messageOf(error), true);
  }
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
