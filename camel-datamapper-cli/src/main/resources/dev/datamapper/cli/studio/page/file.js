// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Start, Stored} from './types.js' */
import {api, Conflict} from './api.js';
import {askForText, choose, report, tell} from './dialogs.js';
import {byId, onClick} from './dom.js';

/**
 * Saving, and noticing edits that were made elsewhere.
 *
 * @param {Session} session
 * @param {Editor} editor
 * @param {Start} start
 */
export function setUpFile(session, editor, start) {
  let stored = start.file;
  let saving = Promise.resolve();
  const unsaved = () => stored.version === '' || editor.text !== stored.text;

  function showState() {
    byId('file-state').textContent = unsaved() ? 'Unsaved' : 'Saved';
    byId('file-state').classList.toggle('warning', unsaved());
    document.title = `${unsaved() ? '• ' : ''}${start.name} – Studio`;
  }

  /** @param {Stored} file */
  function adopt(file) {
    stored = file;
    if (file.version !== '') {
      editor.replace(file.text);
    }
    showState();
  }

  async function save() {
    await session.settled();
    try {
      stored = await api.save({text: editor.text, version: stored.version});
      showState();
    } catch (error) {
      if (!(error instanceof Conflict)) {
        throw error;
      }
      const load = {value: 'load', label: 'Load that version', detail: 'Undo brings yours back'};
      if (await choose({title: 'Not saved', text: error.message, choices: [load]})) {
        adopt(await api.read());
      }
    }
  }

  async function saveCase() {
    const name = await askForText(
      'Save as test case',
      'Writes this mapping, the sample and the output to a new folder under cases.',
      start.name.replace(/\.[^.]*$/, ''),
    );
    if (name !== null) {
      tell(`Saved ${await api.saveCase(editor.text, name)}`);
    }
  }

  async function catchUp() {
    const file = await api.read();
    if (file.version !== stored.version && !unsaved()) {
      adopt(file);
    }
    session.refresh();
  }

  /** @param {() => Promise<void>} task */
  const inTurn = task => {
    saving = saving.then(task).catch(report);
  };

  byId('file-name').textContent = start.name;
  byId('sample-name').textContent = start.sample === null ? 'No sample' : `Sample: ${start.sample}`;
  session.onView(showState);
  onClick('save', () => inTurn(save));
  onClick('save-case', () => inTurn(saveCase));
  window.addEventListener('focus', () => inTurn(catchUp));
  window.addEventListener('beforeunload', event => editor.text !== stored.text && event.preventDefault());
}
