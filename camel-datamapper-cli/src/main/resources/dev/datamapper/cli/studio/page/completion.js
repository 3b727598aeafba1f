// @ts-check
/** @import {Ace} from 'ace-builds' */
/** @import {Session} from './session.js' */
/** @import {Choice, TreeNode} from './types.js' */
/** @import {TypedScalar} from './result-types.js' */
import {api} from './api.js';
import {allNodes} from './rows.js';
import {holds} from './session.js';

/** @typedef {Ace.ValueCompletion & {text: string, isCall: boolean}} Entry */

const WORD = /[\p{L}\p{N}_.@`$]/u;

/**
 * Offers what the language allows at the cursor: keys, steps and words, or functions and the paths that enter the step.
 *
 * @param {Session} session
 * @param {Choice[]} functions
 * @returns {Ace.Completer}
 */
export function completer(session, functions) {
  /**
   * @param {Ace.EditSession} text
   * @param {Ace.Point} cursor
   * @returns {Promise<Entry[]>}
   */
  async function entriesAt(text, {row, column}) {
    const line = text.getLine(row);
    const {offers, expression, scalar} = await api.complete(text.getValue(), row, column);
    if (scalar === null || (expression && isInLiteral(line.slice(scalar.start, column)))) {
      return [];
    }
    const tail = line.length - scalar.end;
    const inserter = {getCompletions() {}, insertMatch: (/** @type {Ace.Editor} */ editor, /** @type {Entry} */ entry) => insert(editor, entry, scalar, tail, expression)};
    /** @type {(caption: string, text: string, meta: string, docText: string, score: number) => Entry} */
    const entry = (caption, inserted, meta, docText, score) =>
      ({caption, value: caption, text: inserted, isCall: meta === 'function', meta, docText, score, ...{completer: inserter}});
    const words = offers.map((offer, index) => entry(offer.caption, offer.text, offer.kind, offer.description, offer.kind === 'step' ? 1000 - index : 2));
    if (!expression) {
      return words;
    }
    // The trees follow the cursor.
    await session.settled();
    return [
      ...pathsAt(session, row + 1).map(({path, type}) => entry(path, path, type, '', 3)),
      ...words,
      ...functions.map(({value, label, detail}) => entry(label, `${value}()`, 'function', detail, 1)),
    ];
  }

  return {
    identifierRegexps: [WORD],
    getCompletions(editor, text, cursor, _prefix, offer) {
      const wordStart = () => {
        const {row, column} = editor.getCursorPosition();
        return `${row}:${startOfWord(text.getLine(row), column)}`;
      };
      const asked = wordStart();
      // The editor asks again for each later word.
      entriesAt(text, cursor).catch(() => []).then(entries => wordStart() === asked && offer(null, entries));
    },
  };
}

/**
 * @param {string} line
 * @param {number} column
 */
function startOfWord(line, column) {
  let start = column;
  while (start > 0 && WORD.test(line[start - 1])) {
    start--;
  }
  return start;
}

/** @param {string} typed the value up to the cursor, with YAML's own quote */
function isInLiteral(typed) {
  const expression = typed.startsWith("'") ? typed.slice(1).replaceAll("''", "'") : typed;
  return expression.replace(/`[^`]*`/g, '').split("'").length % 2 === 0;
}

/**
 * Puts an entry in place of the word at the cursor, and the whole expression in quotes if it now needs them.
 *
 * @param {Ace.Editor} editor
 * @param {Entry} entry
 * @param {TypedScalar} scalar
 * @param {number} tail how much of the line follows the scalar, which typing has not changed
 * @param {boolean} expression
 */
function insert(editor, {text, isCall}, {start, brackets}, tail, expression) {
  const {row, column} = editor.getCursorPosition();
  const line = editor.session.getLine(row);
  const end = Math.max(column, line.length - tail);
  let head = line.slice(start, startOfWord(line, column));
  let rest = line.slice(column, end);
  // The editor closes a backtick as it is typed.
  rest = line.slice(start, column).split('`').length % 2 === 0 ? rest.replace(/^`/, '') : rest;
  const quote = /^['"]/.exec(head)?.[0];
  head += quote === "'" ? text.replaceAll("'", "''") : quote === '"' ? JSON.stringify(text).slice(1, -1) : text;
  let cursor = head.length - (isCall ? 1 : 0);
  const value = (head + rest).trimEnd();
  if (expression && !quote && (/^[@`]|: | #/.test(value) || (brackets !== '' && (isCall || /[,[\]{}]/.test(value))))) {
    const usesDouble = isCall || value.includes("'");
    /** @param {string} part */
    const escaped = part => (usesDouble ? JSON.stringify(part).slice(1, -1) : part);
    const mark = usesDouble ? '"' : "'";
    head = mark + escaped(head);
    cursor = isCall ? head.length - 1 : head.length + (rest.trim() === '' ? 1 : 0);
    rest = escaped(rest.trimEnd()) + mark;
  }
  editor.selection.setRange(/** @type {Ace.Range} */ ({start: {row, column: start}, end: {row, column: end}}));
  editor.session.replace(editor.getSelectionRange(), head + rest);
  editor.navigateTo(row, start + cursor);
}

/**
 * The paths that the line can read: inside an `each`, those of the list's elements.
 *
 * @param {Session} session
 * @param {number} line
 */
function pathsAt({board}, line) {
  const output = board?.output ?? [];
  const loop = allNodes(output).findLast(node => node.loop !== null && holds(node.lines, line))?.loop;
  const start = loop ? `${loop}.` : '';
  return allNodes(board?.input ?? output)
    .filter(node => node.state === 'present' && node.path.startsWith(start))
    .map((/** @type {TreeNode} */ node) => ({path: node.path.slice(start.length), type: node.repeats ? 'list' : node.type}));
}
