// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Board, Edit, Lines, View} from './types.js' */
import {api} from './api.js';
import {choose, report, tell} from './dialogs.js';
import {pointerReleased} from './pointer.js';

const REMEMBERED_CHOICES = 200;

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
  /** @type {(() => void)[]} */
  #outdatedListeners = [];
  /** Counts the changes of the text and of the files that it runs on. */
  #revision = 0;
  #shownRevision = -1;
  #work = Promise.resolve();
  #waiting = 0;
  #refreshQueued = false;
  #revealsChoice = false;
  /** @type {Map<string, {stage: number, field: string | null}>} what was chosen before and after each visual edit, by the text */
  #choices = new Map();
  /** @type {Map<string, string>} the new paths of fields that were renamed since the page was last up to date */
  #renamed = new Map();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.onChange(() => this.outdate());
    editor.onCursor(line => this.#follow(line));
  }

  /** @param {(view: View) => void} listener */
  onView(listener) {
    this.#listeners.push(listener);
  }

  /** @param {() => void} listener */
  onOutdated(listener) {
    this.#outdatedListeners.push(listener);
  }

  /** Whether nothing has changed since the latest view was asked for. */
  get isCurrent() {
    return this.#shownRevision === this.#revision;
  }

  /** For when the text, or a file that it runs on, has changed. */
  outdate() {
    this.#revision++;
    this.#outdatedListeners.forEach(listener => listener());
    this.refresh();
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
    return this.#enqueue(() => {
      /** @param {string} path */
      const now = path => this.#renamed.get(path) ?? path;
      const paths = edit.action === 'REMOVE_FIELD' ? edit.paths?.map(now) : edit.paths;
      return this.#apply({...edit, stage, paths, field: edit.field && now(edit.field)});
    });
  }

  /**
   * Goes back or forth in the history, and chooses what was chosen there.
   *
   * @param {() => void} move
   */
  travel(move) {
    return this.#enqueue(async () => {
      move();
      const choice = this.#choices.get(this.#editor.text);
      if (choice) {
        this.select(choice.stage, choice.field);
      }
    });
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
      if (this.#waiting === 0) {
        this.#renamed.clear();
      }
    });
    return this.#work;
  }

  async #load() {
    this.#refreshQueued = false;
    const revision = this.#revision;
    const view = await api.view(this.#editor.text, this.stage, this.field, this.preview);
    await pointerReleased();
    this.#shownRevision = revision;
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
      const answer = await choose(edited.question);
      return answer === null ? undefined : this.#apply({...edit, answers: [...edit.answers ?? [], answer]});
    } else if (this.#editor.text !== text) {
      return this.#apply(edit);
    }
    this.#remember(text, edit.stage, edit.field ?? field);
    this.#remember(edited.text, edited.stage, edited.field);
    if (edit.key === 'targetPath' && edit.field && edited.field) {
      this.#renamed.set(edit.field, edited.field);
    }
    if (edited.text !== text) {
      this.#editor.replace(edited.text);
    }
    if (edited.notice !== '') {
      tell(edited.notice);
    }
    // Leaving a control by a click elsewhere both edits and chooses; the choice stands.
    if (this.stage === stage && this.field === field && stage === edit.stage) {
      this.select(edited.stage, edited.field);
    }
  }

  /**
   * @param {string} text
   * @param {number} stage
   * @param {string | null} field
   */
  #remember(text, stage, field) {
    this.#choices.delete(text);
    this.#choices.set(text, {stage, field});
    [...this.#choices.keys()].slice(0, -REMEMBERED_CHOICES).forEach(old => this.#choices.delete(old));
  }

  /** @param {number} line */
  #follow(line) {
    const heights = this.board?.stages.map(({lines}) => (lines && holds(lines, line) ? lines.last - lines.first : Infinity)) ?? [];
    const least = Math.min(...heights);
    const stage = least === Infinity ? -1 : heights.indexOf(least);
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
