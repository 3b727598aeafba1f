// @ts-check
/** @import {Session} from './session.js' */
/** @import {SampleSlot} from './result-types.js' */
import {api} from './api.js';
import {ChosenSamples} from './chosen-samples.js';
import {report} from './dialogs.js';
import {byId, element, onClick} from './dom.js';
import {hideNotice, showNotice} from './notices.js';

/**
 * The files that the preview runs on, and the dialog that replaces them.
 *
 * @param {Session} session
 * @param {string} identity the mapping's
 */
export function setUpSamples(session, identity) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('samples'));
  const chosen = new ChosenSamples(identity);
  let shown = '';

  /**
   * @param {string} slot
   * @param {File | null} file
   */
  function replace(slot, file) {
    api.replaceSample(slot, file).then(name => {
      chosen.note(slot, name || undefined);
      session.outdate();
    }, report);
  }

  /** @param {SampleSlot[]} samples */
  function askForLost(samples) {
    const names = chosen.find();
    const lost = samples.filter(({key, file}) => names[key] && names[key] !== file);
    if (lost.length === 0) {
      hideNotice('samples');
      return;
    }
    showNotice('samples', 'warning', `The preview no longer runs on ${lost.map(({key}) => names[key]).join(', ')}, which you chose before the Studio last ended.`, {
      'Choose again': () => dialog.showModal(),
      OK: () => {
        lost.forEach(({key}) => chosen.note(key));
        hideNotice('samples');
      },
    });
  }

  /** @param {SampleSlot} slot */
  function row({key, label, detail, file, lacking}) {
    const picker = element('input', {type: 'file', 'data-slot': key, 'aria-label': `File for ${label}`});
    picker.addEventListener('change', () => {
      const [picked] = picker.files ?? [];
      if (picked) {
        replace(key, picked);
      }
    });
    // Choosing a file of the same name again must read it again.
    picker.addEventListener('click', () => {
      picker.value = '';
    });
    const remove = element('button', {class: 'small', 'aria-disabled': String(file === null)}, 'Remove');
    remove.addEventListener('click', () => replace(key, null));
    return element('li', {},
      element('div', {}, element('strong', {}, label), element('p', {class: 'muted'}, detail)),
      element('span', {class: lacking ? 'pill warning' : 'sample-file'}, file ?? (lacking ? 'Needed' : 'None')),
      element('label', {class: 'picker'}, 'Choose…', picker),
      remove);
  }

  session.onView(({samples}) => {
    if (session.isCurrent) {
      askForLost(samples);
    }
    if (JSON.stringify(samples) !== shown) {
      shown = JSON.stringify(samples);
      const lacking = samples.filter(slot => slot.lacking).length;
      byId('sample-name').textContent = samples.flatMap(({file}) => file ?? []).join(', ');
      byId('samples-lacking').textContent = lacking > 0 ? `${lacking} needed` : '';
      byId('sample-slots').replaceChildren(...samples.map(row));
    }
  });
  onClick('open-samples', () => dialog.showModal());
  onClick('samples-close', () => dialog.close());
}
