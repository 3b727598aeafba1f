// @ts-check
/** @import {Ace} from 'ace-builds' */
/** @import {Session} from './session.js' */
/** @import {Choice, TreeNode} from './types.js' */
import {allNodes} from './rows.js';
import {holds} from './session.js';

/**
 * Offers the functions, and the paths that enter the step at the cursor.
 *
 * @param {Session} session
 * @param {Choice[]} functions
 * @returns {Ace.Completer}
 */
export function completer(session, functions) {
  const calls = functions.map(({value, label, detail}) => ({
    caption: label,
    snippet: `${value}($0)`,
    meta: 'function',
    docText: detail,
    score: 1,
  }));
  return {
    identifierRegexps: [/[\p{L}\p{N}_.@`]/u],
    getCompletions(_editor, text, cursor, _prefix, offer) {
      const {input, output} = session.board ?? {};
      const before = text.getLine(cursor.row).slice(0, cursor.column);
      const inValue = before.includes(': ') && !/(^|\s)#/.test(before);
      offer(null, inValue ? [...paths(input ?? [], loopAt(output ?? [], cursor.row + 1)), ...calls] : []);
    },
  };
}

/**
 * @param {TreeNode[]} output
 * @param {number} line
 */
function loopAt(output, line) {
  return allNodes(output).findLast(node => node.loop !== null && holds(node.lines, line))?.loop ?? null;
}

/**
 * @param {TreeNode[]} input
 * @param {string | null} loop the list whose elements the names are read from
 */
function paths(input, loop) {
  const start = loop === null ? '' : `${loop}.`;
  return allNodes(input)
    .filter(node => node.state !== 'absent' && node.path.startsWith(start))
    .map(node => ({value: node.path.slice(start.length), meta: node.repeats ? 'list' : node.type, score: 2}));
}
