// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Board, Edit, Lines, View} from './types.js' */
import {api} from './api.js';
import {choose, report} from './dialogs.js';

/** Keeps the page in step with the text in the editor, which is the only state of the mapping. */
export class Session {
  /** @type {Board | null} the latest there was, also while the text is not YAML */
  board = null;
  stage = 1;
  /** @type {string | null} */
  field = null;
  /** @type {import('./result-types.js').PreviewChoice} */
  preview = {tab: 'TABLE', part: null, page: 0};

  #editor;
  /** @type {((view: View) => void)[]} */
  #listeners = [];
  #work = Promise.resolve();
  #waiting = 0;
  #refreshQueued = false;
  #revealsChoice = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.onChange(() => this.refresh());
    editor.onCursor(line => this.#follow(line));
  }

  /** @param {(view: View) => void} listener */
  onView(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {number} stage
   * @param {string | null} field
   */
  select(stage, field = null) {
    this.stage = stage;
    this.field = field;
    this.#revealsChoice = true;
    this.refresh();
  }

  /** However fast the user types, one request is under way and at most one waits. */
  refresh() {
    if (!this.#refreshQueued) {
      this.#refreshQueued = true;
      this.#enqueue(() => this.#load());
    }
  }

  /**
   * Changes what the page shows now.
   *
   * @param {Omit<Edit, 'stage'>} edit
   */
  edit(edit) {
    const stage = this.board?.stage ?? this.stage;
    return this.#enqueue(() => this.#apply({...edit, stage}));
  }

  /** Settles when the edits made so far are in the text. */
  settled() {
    return this.#work;
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#waiting++;
    document.body.ariaBusy = 'true';
    this.#work = this.#work.then(task).catch(report).finally(() => {
      document.body.ariaBusy = String(--this.#waiting > 0);
    });
    return this.#work;
  }

  async #load() {
    this.#refreshQueued = false;
    const view = await api.view(this.#editor.text, this.stage, this.field, this.preview);
    this.board = view.board ?? this.board;
    this.#listeners.forEach(listener => listener(view));
    if (view.board && !this.#refreshQueued) {
      this.stage = view.board.stage;
      this.#editor.highlight(view.board.panel.lines, this.#revealsChoice);
      this.#revealsChoice = false;
    }
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<void>}
   */
  async #apply(edit) {
    const {text} = this.#editor;
    const {stage, field} = this;
    const edited = await api.edit(text, edit);
    if (edited.question) {
      const value = await choose(edited.question);
      return value === null ? undefined : this.#apply({...edit, value});
    } else if (this.#editor.text !== text) {
      return this.#apply(edit);
    }
    this.#editor.replace(edited.text);
    // Leaving a control by a click elsewhere both edits and chooses; the choice stands.
    if (this.stage === stage && this.field === field && stage === edit.stage) {
      this.select(edited.stage, edited.field);
    }
  }

  /** @param {number} line */
  #follow(line) {
    const stage = this.board?.stages.findIndex(({lines}) => holds(lines, line)) ?? -1;
    if (stage >= 0 && stage !== this.stage) {
      this.stage = stage;
      this.field = null;
      this.refresh();
    }
  }
}

/**
 * @param {Lines | null} lines
 * @param {number} line
 */
export function holds(lines, line) {
  return lines !== null && lines.first <= line && line <= lines.last;
}
