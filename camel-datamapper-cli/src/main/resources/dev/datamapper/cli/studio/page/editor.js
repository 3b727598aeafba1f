// @ts-check
/** @import {Ace} from 'ace-builds' */
/** @import {Lines} from './types.js' */
/** @import {Finding, Problem} from './result-types.js' */

const {ace} = /** @type {{ace: typeof import('ace-builds')}} */ (/** @type {unknown} */ (window));

/**
 * Below a key without a value, a line starts further in than that key.
 *
 * @param {string} line
 */
function indentAfter(line) {
  const opensBlock = /^[^#]*:( +[|>]-?)? *$/.test(line);
  return ' '.repeat(opensBlock ? line.search(/[^ -]/) + 2 : line.search(/[^ ]|$/));
}

/** The YAML editor. Visual edits go through it too, so that there is one history to undo. */
export class Editor {
  #ace;
  /** @type {number[]} */
  #problemMarks = [];
  #highlight = -1;
  #replacing = false;

  /** @param {string} text */
  constructor(text) {
    ace.config.set('useStrictCSP', true);
    this.#ace = ace.edit('editor', {
      useWorker: false,
      mode: 'ace/mode/yaml',
      wrap: true,
      newLineMode: 'unix',
      tabSize: 2,
      showPrintMargin: false,
      showFoldWidgets: false,
      highlightActiveLine: false,
      enableKeyboardAccessibility: true,
    });
    this.#ace.renderer.setScrollMargin(6, 6, 0, 0);
    this.#ace.session.setOption('wrapMethod', 'text');
    this.#ace.session.getMode().getNextLineIndent = (_state, line) => indentAfter(line);
    this.#ace.session.setValue(text);
  }

  get text() {
    return this.#ace.getValue();
  }

  get history() {
    const history = this.#ace.session.getUndoManager();
    return {canUndo: history.canUndo(), canRedo: history.canRedo()};
  }

  undo() {
    this.#ace.undo();
  }

  redo() {
    this.#ace.redo();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#ace.session.on('change', listener);
  }

  /** @param {(line: number) => void} listener told where the user moves the cursor to */
  onCursor(listener) {
    this.#ace.selection.on('changeCursor', () => {
      if (this.#ace.isFocused() && !this.#replacing) {
        listener(this.#ace.getCursorPosition().row + 1);
      }
    });
  }

  /**
   * A list that opens by itself has nothing chosen, so Enter stays a new line until Tab or an arrow picks an entry.
   *
   * @param {Ace.Completer} completer
   */
  completeWith(completer) {
    this.#ace.setOptions({enableBasicAutocompletion: [completer], enableLiveAutocompletion: [completer]});
    const list = ace.require('ace/autocomplete').Autocomplete.for(this.#ace);
    list.keyboardHandler.bindKeys({
      Return: () => list.popup.getRow() >= 0 && list.insertMatch(),
      Tab: () => {
        list.updateCompletions(true);
        return list.activated && list.insertMatch(list.popup.getData(Math.max(0, list.popup.getRow())));
      },
    });
    const open = list.openPopup.bind(list);
    list.openPopup = (/** @type {Ace.Editor} */ editor, /** @type {string} */ prefix, /** @type {boolean} */ staysInPlace) => {
      if (list.autoShown && prefix === '') {
        list.detach();
        return;
      }
      list.autoSelect = !list.autoShown;
      // Offers that arrive after further typing have no place yet.
      open(editor, prefix, staysInPlace && list.popup?.isOpen);
      // Ace would describe the entry under the resting pointer, or one that typing has removed.
      list.popup.getHoveredRow = () => -1;
      list.updateDocTooltip();
    };
  }

  /**
   * Changes only what differs, as one step of the history.
   *
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let start = 0;
    let tail = 0;
    while (start < shorter && old[start] === text[start]) {
      start++;
    }
    while (tail < shorter - start && old[old.length - 1 - tail] === text[text.length - 1 - tail]) {
      tail++;
    }
    const {session} = this.#ace;
    const [from, to] = [start, old.length - tail].map(index => session.doc.indexToPosition(index, 0));
    this.#replacing = true;
    session.getUndoManager().startNewGroup();
    session.replace(ace.Range.fromPoints(from, to), text.slice(start, text.length - tail));
    session.markUndoGroup();
    this.#replacing = false;
  }

  /**
   * @param {Lines | null} lines
   * @param {boolean} scrolls
   */
  highlight(lines, scrolls) {
    const {session, renderer} = this.#ace;
    session.removeMarker(this.#highlight);
    if (lines) {
      this.#highlight = session.addMarker(new ace.Range(lines.first - 1, 0, lines.last - 1, 1), 'chosen', 'fullLine');
      if (scrolls) {
        this.#ace.resize();
        [lines.last, lines.first].forEach(line => renderer.scrollCursorIntoView({row: line - 1, column: 0}, 0.3));
      }
    }
  }

  /** @param {Finding[]} findings */
  mark(findings) {
    const {session} = this.#ace;
    session.setAnnotations(findings.map(({fault, failure}) => ({row: fault.line - 1, text: fault.message, type: failure ? 'error' : 'warning'})));
    this.#problemMarks.forEach(mark => session.removeMarker(mark));
    this.#problemMarks = findings.map(({fault: {line, column}, failure}) => {
      const text = session.getLine(line - 1);
      const start = column > 0 ? column - 1 : Math.max(0, text.search(/\S/));
      const marked = column > 0 ? /^(`[^`]*`|[\p{L}\p{N}_$@])+/u.exec(text.slice(start))?.[0] : text.slice(start);
      return session.addMarker(new ace.Range(line - 1, start, line - 1, start + (marked?.length || 1)), failure ? 'faulty' : 'doubtful', 'text');
    });
  }

  /** @param {Problem} problem */
  goTo({line, column}) {
    this.#ace.focus();
    this.#ace.gotoLine(line, Math.max(0, column - 1), false);
  }
}
