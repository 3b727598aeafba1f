// @ts-check
/** @import {Row} from './rows.js' */
/** @import {TreeNode} from './types.js' */
import {byId, closest, element} from './dom.js';
import {Folds, layOut} from './rows.js';
import {drawRow} from './tree-row.js';

/** As in board.css. */
const ROW_HEIGHT = 26;
const SPARE_ROWS = 8;

/** A tree that folds, searches and follows the arrow keys. Only the rows in sight are in the page. */
export class Tree {
  /** @type {Row[]} */
  rows = [];
  /** @type {Map<string, number>} */
  rowOf = new Map();
  /** @type {string | null} the path that the keys act on */
  cursor = null;
  /** @type {Set<string>} the paths that are selected together; empty while the cursor is all there is */
  selection = new Set();
  element;
  /** Called when the rows in sight have changed. */
  onDraw = () => {};

  #canvas = element('div', {role: 'none'});
  /** @type {string | null} where a range starts */
  #anchor = null;
  #search;
  #folds;
  /** @type {TreeNode[]} */
  #nodes = [];
  /** Rows are drawn anew only when this changes, so that a refresh cannot swallow a click. */
  #content = '';
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();

  /**
   * @param {string} id
   * @param {string} mapping its name, under which the folds are remembered
   */
  constructor(id, mapping) {
    this.element = byId(id);
    this.#search = /** @type {HTMLInputElement} */ (byId(`${id}-search`));
    this.#folds = new Folds(`folds ${id} ${mapping}`);
    this.element.append(this.#canvas);
    this.#search.addEventListener('input', () => this.#layOut());
    this.element.addEventListener('scroll', () => this.#draw());
    this.element.addEventListener('click', event => this.#click(event));
    this.element.addEventListener('keydown', event => this.#key(event));
    this.element.addEventListener('focus', () => this.#showCursor(true));
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /** @param {TreeNode[]} nodes */
  show(nodes) {
    const content = JSON.stringify(nodes);
    if (content !== this.#content) {
      this.#content = content;
      this.#nodes = nodes;
      this.#layOut();
    }
  }

  /** @returns {Iterable<[number, HTMLElement]>} the rows in the page, by index */
  drawn() {
    return this.#drawn;
  }

  /**
   * The middle of a row, from the top of the window.
   *
   * @returns {(index: number) => number}
   */
  ruler() {
    const {top} = this.#canvas.getBoundingClientRect();
    return index => top + (index + 0.5) * ROW_HEIGHT;
  }

  /** The paths that an action is about, from the top. */
  selected() {
    const paths = this.rows.map(({node}) => node.path);
    return paths.filter(path => (this.selection.size > 0 ? this.selection.has(path) : path === this.cursor));
  }

  selectNone() {
    this.selection.clear();
    this.#anchor = null;
    this.#draw();
  }

  /**
   * Scrolls as little as it takes to show a path's row.
   *
   * @param {string} path
   */
  reveal(path) {
    const index = this.rowOf.get(path);
    if (index !== undefined) {
      const {scrollTop, clientHeight} = this.element;
      this.element.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(scrollTop, (index + 1) * ROW_HEIGHT - clientHeight));
      this.#draw();
    }
  }

  /**
   * @param {number} index
   * @param {{shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean}} keys Shift selects a range, and Ctrl one more row
   */
  #moveTo(index, {shiftKey, ctrlKey, metaKey} = {}) {
    const path = this.rows[index]?.node.path;
    if (path === undefined) {
      return;
    } else if (shiftKey) {
      this.#anchor ??= this.cursor;
      const start = this.rowOf.get(this.#anchor ?? '') ?? index;
      this.#select(this.rows.slice(Math.min(start, index), Math.max(start, index) + 1));
    } else if (ctrlKey || metaKey) {
      if (this.selection.size === 0 && this.#anchor !== null && this.#anchor !== path && this.rowOf.has(this.#anchor)) {
        this.selection.add(this.#anchor);
      }
      if (!this.selection.delete(path)) {
        this.selection.add(path);
      }
      this.#anchor = path;
    } else {
      this.selection.clear();
      this.#anchor = path;
    }
    this.cursor = path;
    this.reveal(path);
  }

  /**
   * A search also shows the way to its matches, which is not meant.
   *
   * @param {Row[]} rows
   */
  #select(rows) {
    const wanted = this.#search.value.trim().toLowerCase();
    this.selection = new Set(rows.map(({node}) => node.path).filter(path => path.toLowerCase().includes(wanted)));
    this.#draw();
  }

  #layOut() {
    ({rows: this.rows, rowOf: this.rowOf} = layOut(this.#nodes, this.#folds, this.#search.value));
    this.selection = new Set(this.rows.map(({node}) => node.path).filter(path => this.selection.has(path)));
    this.#drawn.clear();
    this.#canvas.replaceChildren();
    this.#canvas.style.height = `${this.rows.length * ROW_HEIGHT}px`;
    this.element.dataset.empty = this.rows.length > 0 ? '' : this.#nodes.length > 0 ? 'Nothing matches' : 'No fields yet';
    this.#draw();
  }

  #draw() {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.rows.length, first + Math.ceil(this.element.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    for (const [index, row] of this.#drawn) {
      if (index < first || index >= end) {
        row.remove();
        this.#drawn.delete(index);
      }
    }
    for (let index = end - 1; index >= first; index--) {
      if (!this.#drawn.has(index)) {
        const row = drawRow(this.rows[index], `${this.element.id}-${index}`);
        row.style.top = `${index * ROW_HEIGHT}px`;
        this.#canvas.insertBefore(row, this.#drawn.get(index + 1) ?? null);
        this.#drawn.set(index, row);
      }
    }
    this.#showCursor(false);
    this.onDraw();
  }

  #cursorIndex() {
    return this.rowOf.get(this.cursor ?? '') ?? -1;
  }

  /** @param {boolean} orFirstRow */
  #showCursor(orFirstRow) {
    if (orFirstRow && this.#cursorIndex() < 0) {
      this.cursor = this.rows[0]?.node.path ?? null;
    }
    const cursor = this.#cursorIndex();
    this.#drawn.forEach((row, index) => row.classList.toggle('cursor', index === cursor));
    this.element.setAttribute('aria-activedescendant', this.#drawn.get(cursor)?.id ?? '');
  }

  /**
   * @param {Row} row
   * @param {boolean} open
   */
  #fold(row, open) {
    this.#folds.set(row.node.path, open);
    this.#layOut();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const {target} = event;
    const index = this.rowOf.get(closest(target, '.row')?.dataset.path ?? '') ?? -1;
    if (closest(target, '[aria-expanded] > .twisty')) {
      this.cursor = this.rows[index].node.path;
      this.#fold(this.rows[index], !this.rows[index].open);
    } else if (index < 0) {
      this.selectNone();
    } else {
      this.#moveTo(index, event);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const index = this.#cursorIndex();
    const row = this.rows[index];
    const folds = row !== undefined && row.node.children.length > 0;
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const last = this.rows.length - 1;
    /** @param {number} to */
    const go = to => this.#moveTo(to, {shiftKey: event.shiftKey});
    const action = {
      ArrowDown: () => go(index + 1),
      ArrowUp: () => go(index - 1),
      PageDown: () => go(Math.min(last, index + page)),
      PageUp: () => go(Math.max(0, index - page)),
      Home: () => go(0),
      End: () => go(last),
      ArrowRight: () => folds && (row.open ? go(index + 1) : this.#fold(row, true)),
      ArrowLeft: () => (folds && row.open ? this.#fold(row, false) : go(row?.parent ?? -1)),
      Escape: () => this.selectNone(),
      a: event.ctrlKey || event.metaKey ? () => this.#select(this.rows) : undefined,
      '/': () => this.#search.focus(),
    }[event.key];
    if (action && !event.altKey) {
      event.preventDefault();
      action();
    }
  }
}
