// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Start, Stored} from './result-types.js' */
import {api, Conflict, server, Stopped} from './api.js';
import {askForText, choose, report, tell} from './dialogs.js';
import {byId, element, onClick} from './dom.js';
import {hideNotice, showNotice} from './notices.js';
import {hasTypedText} from './typed-text.js';
import {UnsavedWork} from './unsaved-work.js';

const LOOK_MILLISECONDS = 2000;

/**
 * Saving, and noticing edits that were made elsewhere to the mapping or to the files that it runs on.
 *
 * @param {Session} session
 * @param {Editor} editor
 * @param {Start} start
 */
export function setUpFile(session, editor, start) {
  const file = new MappingFile(session, editor, start);
  byId('file-name').textContent = start.name;
  onClick('save', () => file.save());
  onClick('save-case', () => saveCase(session, editor, start.name).catch(report));
  const lookAtFiles = async () => {
    await file.lookAtDisk();
    if (file.isServed && await api.filesChanged().catch(() => false)) {
      session.outdate();
    }
  };
  window.addEventListener('focus', () => lookAtFiles().then(() => file.isServed && session.refresh()));
  setInterval(() => document.hidden || lookAtFiles(), LOOK_MILLISECONDS);
  window.addEventListener('beforeunload', event => file.hasChanges && event.preventDefault());
}

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {string} mapping
 */
async function saveCase(session, editor, mapping) {
  await session.settled();
  await askForText(
    'Save as test case',
    'Writes this mapping, the samples and the output to a new folder under cases.',
    mapping.replace(/\.[^.]*$/, ''),
    async name => tell(`Saved ${await api.saveCase(editor.text, name.trim())}`),
  );
}

/** How the text in the editor stands to the file. */
class MappingFile {
  isServed = true;

  #session;
  #editor;
  #name;
  #work;
  /** @type {Stored} as it was last seen; without a file, the text that a new mapping starts from */
  #disk;
  /** The version of the file that the user has seen, or has chosen to overwrite. */
  #basis;
  /** @type {Stored | null} the text that a version from elsewhere took the place of, with its basis */
  #displaced = null;
  #isReadable = true;
  #turns = Promise.resolve();

  /**
   * @param {Session} session
   * @param {Editor} editor
   * @param {Start} start
   */
  constructor(session, editor, {name, identity, file}) {
    this.#session = session;
    this.#editor = editor;
    this.#name = name;
    this.#work = new UnsavedWork(identity);
    this.#disk = file;
    this.#basis = file.version;
    this.#restore(this.#work.find());
    // A replacement is a removal and then an insertion, and only its end counts.
    editor.onChange(() => queueMicrotask(() => this.#changed()));
    document.addEventListener('typedtext', () => this.#show());
    window.addEventListener('storage', () => this.#show());
    for (const state of ['stopped', 'answered']) {
      server.addEventListener(state, () => {
        this.isServed = state === 'answered';
        this.#show();
        if (this.isServed) {
          session.refresh();
        }
      });
    }
    this.#show();
  }

  get hasChanges() {
    return this.#editor.text !== this.#disk.text;
  }

  get #isInConflict() {
    return this.hasChanges && this.#disk.version !== '' && this.#disk.version !== this.#basis;
  }

  save() {
    return this.#inTurn(async () => {
      await this.#session.settled();
      try {
        await this.#write();
        ['unwritten', 'restored', 'loaded', 'deleted'].forEach(hideNotice);
      } catch (error) {
        if (error instanceof Error && !(error instanceof Stopped)) {
          showNotice('unwritten', 'error', `Not saved. ${error.message}`, {'Try again': () => this.save(), Download: () => this.#download()});
        }
      }
    });
  }

  lookAtDisk() {
    return this.#inTurn(async () => {
      try {
        this.#see(await api.read());
        this.#isReadable = true;
        hideNotice('unreadable');
      } catch (error) {
        if (error instanceof Error && !(error instanceof Stopped)) {
          this.#isReadable = false;
          showNotice('unreadable', 'error', error.message, {Download: () => this.#download()});
        }
      }
    });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#turns = this.#turns.then(task).catch(report).then(() => this.#show());
    return this.#turns;
  }

  /** @returns {Promise<void>} */
  async #write() {
    try {
      this.#disk = await api.save({text: this.#editor.text, version: this.#basis});
      this.#basis = this.#disk.version;
    } catch (error) {
      if (!(error instanceof Conflict)) {
        throw error;
      }
      this.#disk = await api.read();
      const choice = this.hasChanges && await choose({title: 'Not saved', text: error.message, choices: [
        {value: 'load', label: 'Load theirs', detail: 'Undo brings yours back'},
        {value: 'keep', label: 'Keep mine', detail: 'Overwrites the changes of the other program'},
      ]});
      if (choice === 'keep') {
        this.#keepMine();
        await this.#write();
      } else if (choice !== null) {
        this.#load();
      }
    }
  }

  /** @param {Stored} file */
  #see(file) {
    if (file.version === this.#disk.version) {
      return;
    } else if (file.version === '') {
      this.#disk = {text: '', version: ''};
      showNotice('deleted', 'warning', `${this.#name} is no longer there. Saving writes it again.`, {Save: () => this.save()});
      return;
    }
    const wasSaved = !this.hasChanges;
    this.#disk = file;
    hideNotice('deleted');
    if (wasSaved && this.hasChanges) {
      const mine = this.#editor.text;
      this.#load();
      hideNotice('loaded');
      showNotice('loaded', 'warning', `${this.#name} was changed by another program, and you now see that version.`, {
        'Keep mine': () => {
          this.#displaced = null;
          this.#editor.replace(mine);
          hideNotice('loaded');
        },
        OK: () => hideNotice('loaded'),
      });
    }
  }

  #keepMine() {
    this.#basis = this.#disk.version;
    this.#displaced = null;
    this.#show();
  }

  #load() {
    this.#displaced = this.hasChanges ? {text: this.#editor.text, version: this.#basis} : null;
    this.#basis = this.#disk.version;
    this.#editor.replace(this.#disk.text);
  }

  /** @param {Stored | null} work */
  #restore(work) {
    if (work && work.text !== this.#disk.text) {
      this.#basis = work.version;
      this.#editor.replace(work.text);
      showNotice('restored', 'warning', 'Your unsaved work from last time is back.', {
        Discard: () => {
          this.#load();
          hideNotice('restored');
        },
        OK: () => hideNotice('restored'),
      });
    } else if (work) {
      this.#work.keep(work);
    }
  }

  #changed() {
    // An undo has gone back behind the other program's version, which a save must not overwrite unasked.
    if (this.#editor.text === this.#displaced?.text) {
      this.#basis = this.#displaced.version;
      hideNotice('loaded');
    }
    this.#show();
  }

  #show() {
    if (!this.hasChanges) {
      this.#basis = this.#disk.version;
    }
    const isSaved = !this.hasChanges && !hasTypedText() && this.#disk.version !== '' && this.#isReadable;
    byId('file-state').textContent = isSaved ? 'Saved' : 'Unsaved';
    byId('file-state').classList.toggle('warning', !isSaved);
    document.title = `${isSaved ? '' : '• '}${this.#name} – Studio`;

    const isKept = this.#work.keep(this.hasChanges ? {text: this.#editor.text, version: this.#basis} : null);
    if (this.isServed) {
      hideNotice('stopped');
    } else {
      const work = isKept ? 'This browser keeps your work for the next start on this port.' : 'Download your work before you leave this page.';
      showNotice('stopped', 'error', `The Studio is not running, so nothing is saved or checked. ${work}`, {Download: () => this.#download()});
    }
    if (this.#isInConflict) {
      showNotice('conflict', 'warning', `${this.#name} was changed by another program, and you have a version of your own.`, {
        'Load theirs': () => this.#load(),
        'Keep mine': () => this.#keepMine(),
      });
    } else {
      hideNotice('conflict');
    }
  }

  #download() {
    const address = URL.createObjectURL(new Blob([this.#editor.text], {type: 'application/yaml'}));
    element('a', {href: address, download: this.#name}).click();
    URL.revokeObjectURL(address);
  }
}
