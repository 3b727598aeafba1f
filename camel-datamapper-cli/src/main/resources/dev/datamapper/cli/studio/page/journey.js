// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Journey, RecordHandle, WholeRecord} from './result-types.js' */
import {api} from './api.js';
import {report} from './dialogs.js';
import {byId, element, onClick} from './dom.js';

/**
 * The dialog that shows one source record whole, beside what each step made of it.
 *
 * @param {Session} session
 * @param {Editor} editor
 * @returns {(record: RecordHandle) => void} opens it
 */
export function setUpJourney(session, editor) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('journey'));
  const number = /** @type {HTMLInputElement} */ (byId('journey-number'));

  /** @param {RecordHandle} record */
  async function open(record) {
    dialog.ariaBusy = 'true';
    try {
      await session.settled();
      show(await api.follow(editor.text, session.stage, record), number);
      if (!dialog.open) {
        dialog.showModal();
      }
      dialog.querySelector('.chosen .at-fault, .chosen:not(:has(.at-fault)) > :first-child')?.scrollIntoView({block: 'nearest', inline: 'nearest'});
    } catch (error) {
      report(error);
    } finally {
      dialog.ariaBusy = 'false';
    }
  }

  /** @param {number} step */
  function move(step) {
    const wanted = Math.trunc(Number(number.value)) + step;
    open({kind: 'SOURCE', number: Math.max(1, Math.min(wanted, Number(number.max)))});
  }

  number.addEventListener('change', () => move(0));
  onClick('journey-previous', () => move(-1));
  onClick('journey-next', () => move(1));
  onClick('journey-close', () => dialog.close());
  return open;
}

/**
 * @param {Journey} journey
 * @param {HTMLInputElement} input
 */
function show({title, number, last, legs}, input) {
  byId('journey-title').textContent = title;
  input.value = number === 0 ? '' : String(number);
  input.max = String(last);
  byId('journey-last').textContent = `of ${last.toLocaleString('en')}`;
  byId('journey-previous').ariaDisabled = String(number <= 1);
  byId('journey-next').ariaDisabled = String(number >= last);
  byId('legs').replaceChildren(...legs.map(({step, outcome, records}) =>
    element('li', {class: records.length > 0 ? 'leg' : 'leg ended'},
      element('h3', {}, element('span', {class: 'grow'}, step), element('span', {class: 'muted'}, outcome)),
      element('div', {tabindex: '0'}, ...records.map(whole)))));
}

/** @param {WholeRecord} record */
function whole({reason, chosen, fields}) {
  return element('section', {class: chosen ? 'whole chosen' : 'whole'},
    reason !== null && element('p', {class: 'reason'}, reason),
    ...fields.map(({name, text, atFault}) => element('dl', atFault ? {class: 'at-fault'} : {},
      element('dt', {}, name),
      text === null ? element('dd', {class: 'null'}, 'null') : element('dd', {}, text))));
}
