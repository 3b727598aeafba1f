// @ts-check
/** @import {TreeNode} from './types.js' */

const OPEN_LEVELS = 8;
const OPEN_LEVELS_WHEN_LARGE = 5;
const LARGE = 750;

/** In a tree of more nodes, the optional parts of a schema start folded, so that the required ones can be seen. */
const CROWDED = 100;

/**
 * @typedef {object} Row
 * @property {TreeNode} node
 * @property {number} depth
 * @property {boolean} open
 * @property {number} parent the index of its parent's row, or -1
 */

/**
 * @param {TreeNode[]} nodes
 * @returns {TreeNode[]} parents before their children
 */
export function allNodes(nodes) {
  return nodes.flatMap(node => [node, ...allNodes(node.children)]);
}

/**
 * @param {string} path
 * @param {string} outer
 */
export function isWithin(path, outer) {
  return path === outer || path.startsWith(`${outer}.`);
}

/** What the user folded and unfolded, by path. */
export class Folds {
  #key;
  /** @type {Map<string, boolean>} */
  #open;

  /** @param {string} key under which the browser keeps them */
  constructor(key) {
    this.#key = key;
    this.#open = new Map(JSON.parse(localStorage.getItem(key) ?? '[]'));
  }

  /** @param {string} path */
  isOpen(path) {
    return this.#open.get(path);
  }

  /**
   * @param {string} path
   * @param {boolean} open
   */
  set(path, open) {
    localStorage.setItem(this.#key, JSON.stringify([...this.#open.set(path, open)]));
  }
}

/**
 * The rows of a tree as it is folded. A search shows its matches and the way to them.
 *
 * @param {TreeNode[]} nodes
 * @param {Folds} folds
 * @param {string} search
 * @returns {{rows: Row[], rowOf: Map<string, number>}} with the row that shows each path, or folds it away
 */
export function layOut(nodes, folds, search) {
  const size = allNodes(nodes).length;
  const levels = size > LARGE ? OPEN_LEVELS_WHEN_LARGE : OPEN_LEVELS;
  const wanted = search.trim().toLowerCase();
  /** @type {Row[]} */
  const rows = [];
  /** @type {Map<string, number>} */
  const rowOf = new Map();

  /** @type {(node: TreeNode) => boolean} */
  const matches = node => node.path.toLowerCase().includes(wanted) || node.children.some(matches);

  /** @type {(node: TreeNode, depth: number, parent: number) => void} */
  const add = (node, depth, parent) => {
    const open = wanted !== '' || (folds.isOpen(node.path) ?? (depth + 1 < levels && (size <= CROWDED || node.state !== 'unmapped')));
    const index = rows.push({node, depth, open, parent}) - 1;
    rowOf.set(node.path, index);
    if (open) {
      node.children.filter(matches).forEach(child => add(child, depth + 1, index));
    } else {
      allNodes(node.children).forEach(hidden => rowOf.set(hidden.path, index));
    }
  };

  nodes.filter(matches).forEach(node => add(node, 0, -1));
  return {rows, rowOf};
}
