// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Input} from './typed-text.js' */
import {byId, closest, onClick} from './dom.js';
import {discardTyped, isTyped} from './typed-text.js';

/**
 * Undo, redo and save, by button and by key.
 *
 * @param {Session} session
 * @param {Editor} editor
 */
export function setUpShortcuts(session, editor) {
  function showHistory() {
    byId('undo').ariaDisabled = String(!editor.history.canUndo);
    byId('redo').ariaDisabled = String(!editor.history.canRedo);
  }

  showHistory();
  editor.onChange(() => queueMicrotask(showHistory));
  onClick('undo', () => session.travel(() => editor.undo()));
  onClick('redo', () => session.travel(() => editor.redo()));
  document.addEventListener('keydown', event => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    const box = /** @type {Input | null} */ (closest(event.target, 'input:not([type=checkbox]), textarea'));
    if (key === 's') {
      event.preventDefault();
      // A control hands over its text when it loses the focus.
      box?.blur();
      box?.focus();
      byId('save').click();
    } else if ((key === 'z' || key === 'y') && (box === null || closest(box, '#controls'))) {
      event.preventDefault();
      const redoes = key === 'y' || event.shiftKey;
      if (box === null || !isTyped(box) || box.value === box.dataset.value) {
        byId(redoes ? 'redo' : 'undo').click();
      } else if (!redoes) {
        discardTyped(box);
      }
    }
  });
}
