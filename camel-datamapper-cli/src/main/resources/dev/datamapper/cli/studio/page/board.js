// @ts-check
/** @import {Session} from './session.js' */
/** @import {Board} from './types.js' */
import {byId, closest, onClick} from './dom.js';
import {Carrier} from './drag.js';
import {drawLines} from './lines.js';
import {focusPanel} from './panel.js';
import {Tree} from './tree.js';

/**
 * The input and the output of the chosen step, and what pointing, dragging and keys do there.
 *
 * @param {Session} session
 * @param {string} mapping its name
 */
export function setUpBoard(session, mapping) {
  const input = new Tree('input', mapping);
  const output = new Tree('output', mapping);
  const carrier = new Carrier((key, field) => session.edit({action: 'CONNECT', key, field}));
  /** @type {{tree: Tree, path: string} | null} */
  let pointed = null;
  /** @type {string | null} */
  let chosen = null;

  function draw() {
    drawLines(input, output, session.board?.links ?? [], pointed ?? (chosen === null ? null : {tree: output, path: chosen}));
    for (const [, row] of output.drawn()) {
      row.ariaSelected = String(row.dataset.path === chosen);
    }
  }

  /** @param {Board} board */
  function show(board) {
    const newlyChosen = board.panel.field !== chosen;
    chosen = board.panel.field;
    carrier.enabled = board.dropHint !== null;
    byId('board').classList.toggle('one-tree', board.input === null);
    byId('output-title').textContent = board.input === null ? 'Records' : 'Output';
    byId('drop-zone').textContent = board.dropHint;
    byId('drop-zone').hidden = byId('input-keys').hidden = !carrier.enabled;
    byId('fill').hidden = byId('add-field').hidden = !board.hasFields;
    input.show(board.input ?? []);
    output.show(board.output);
    if (newlyChosen && chosen !== null) {
      output.moveTo(output.rowOf.get(chosen) ?? -1);
    }
    draw();
  }

  /** @param {string | null | undefined} path */
  function add(path) {
    if (path) {
      carrier.pickUp(path);
      carrier.dropOn(null);
    }
  }

  function pickUp() {
    if (input.cursor !== null && carrier.enabled) {
      carrier.pickUp(input.cursor);
      byId(output.rows.length > 0 ? 'output' : 'drop-zone').focus();
    }
  }

  async function activate() {
    if (carrier.path !== null) {
      carrier.dropOn(output.cursor);
    } else {
      session.select(session.stage, output.cursor);
      await session.settled();
      focusPanel();
    }
  }

  for (const tree of [input, output]) {
    /** @param {string | null | undefined} path */
    const pointAt = path => {
      pointed = path ? {tree, path} : null;
      draw();
    };
    tree.onDraw = draw;
    tree.element.addEventListener('pointerover', ({target}) => pointAt(closest(target, '.row')?.dataset.path));
    tree.element.addEventListener('keyup', () => pointAt(tree.cursor));
    tree.element.addEventListener('pointerleave', () => pointAt(null));
    tree.element.addEventListener('blur', () => pointAt(null));
  }

  input.element.addEventListener('dblclick', ({target}) => closest(target, '.twisty') || add(closest(target, '.row')?.dataset.path));
  output.element.addEventListener('click', ({target}) => {
    if (!closest(target, '.twisty')) {
      session.select(session.stage, closest(target, '.row')?.dataset.path);
    }
  });
  onKeys(input, {Enter: () => add(input.cursor), ' ': pickUp});
  onKeys(output, {
    Enter: activate,
    ' ': activate,
    Delete: () => session.edit({action: 'REMOVE_FIELD', field: output.cursor}),
    'Alt+ArrowUp': () => session.edit({action: 'MOVE_FIELD', field: output.cursor, value: 'up'}),
    'Alt+ArrowDown': () => session.edit({action: 'MOVE_FIELD', field: output.cursor, value: 'down'}),
  });
  onClick('drop-zone', () => add(carrier.path ?? input.cursor));
  onClick('fill', () => session.edit({action: 'FILL'}));
  onClick('add-field', async () => {
    await session.edit({action: 'ADD_FIELD'});
    await session.settled();
    focusPanel();
  });
  session.onView(({board}) => {
    byId('board').inert = byId('panel').inert = board === null;
    if (board) {
      show(board);
    }
  });
}

/**
 * @param {Tree} tree
 * @param {Record<string, (() => void) | undefined>} actions
 */
function onKeys(tree, actions) {
  tree.element.addEventListener('keydown', event => {
    const action = actions[event.altKey ? `Alt+${event.key}` : event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
