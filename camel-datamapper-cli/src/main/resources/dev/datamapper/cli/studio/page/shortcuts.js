// @ts-check
/** @import {Editor} from './editor.js' */
import {byId, closest, onClick} from './dom.js';

/**
 * Undo, redo and save, by button and by key.
 *
 * @param {Editor} editor
 */
export function setUpShortcuts(editor) {
  function showHistory() {
    byId('undo').ariaDisabled = String(!editor.history.canUndo);
    byId('redo').ariaDisabled = String(!editor.history.canRedo);
  }

  showHistory();
  editor.onChange(() => queueMicrotask(showHistory));
  onClick('undo', () => editor.undo());
  onClick('redo', () => editor.redo());
  document.addEventListener('keydown', event => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    const typing = closest(event.target, 'input:not([type=checkbox]), textarea');
    if (key === 's') {
      event.preventDefault();
      // A control hands over its text when it loses the focus.
      typing?.blur();
      typing?.focus();
      byId('save').click();
    } else if (!typing && (key === 'z' || key === 'y')) {
      event.preventDefault();
      byId(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
    }
  });
}
