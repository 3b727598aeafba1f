// @ts-check
/** @import {Session} from './session.js' */
/** @import {Board} from './types.js' */
import {byId, closest, counted} from './dom.js';
import {Carrier} from './drag.js';
import {drawLines} from './lines.js';
import {dropInto, focusPanel} from './panel.js';
import {onSingleClick} from './pointer.js';
import {allNodes, isWithin} from './rows.js';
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
  const carrier = new Carrier({
    onOutput: (paths, field) => {
      input.selectNone();
      session.edit({action: 'CONNECT', paths, field});
    },
    inBox: (paths, box) => dropInto(box, paths.map(path => fromLoop(path, box.name !== 'each'))),
  });
  const hasFields = () => session.board?.offers.includes('fields') ?? false;
  /** @type {{tree: Tree, path: string} | null} */
  let pointed = null;
  /** @type {string | null} */
  let chosen = null;
  let stage = -1;

  function draw() {
    drawLines(input, output, session.board?.links ?? [], pointed ?? (chosen === null ? null : {tree: output, path: chosen}));
    for (const tree of [input, output]) {
      for (const [, row] of tree.drawn()) {
        const path = row.dataset.path ?? '';
        row.ariaSelected = String(tree.selection.size > 0 ? tree.selection.has(path) : tree === output && path === chosen);
      }
    }
    const several = hasFields() ? output.selection.size : 0;
    byId('remove-selected').hidden = several === 0;
    byId('remove-selected').textContent = `Remove ${counted(several, 'field')}`;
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
    byId('fill').hidden = byId('add-field').hidden = !hasFields();
    byId('around-records').hidden = !board.hasSurroundings;
    byId('map-by-name').hidden = !board.offers.includes('mapByName');
    if (board.stage !== stage) {
      stage = board.stage;
      input.selectNone();
      output.selectNone();
    }
    input.show(board.input ?? []);
    output.show(board.output);
    if (newlyChosen && chosen !== null) {
      output.reveal(chosen);
      output.cursor = output.selection.size > 0 ? output.cursor : chosen;
      input.reveal(board.links.find(({to}) => to === chosen)?.from ?? '');
    }
    draw();
  }

  /**
   * A path as the chosen field reads it, inside the lists around it.
   *
   * @param {string} path
   * @param {boolean} insideOwn whether the field's own each counts
   */
  function fromLoop(path, insideOwn) {
    const loop = allNodes(session.board?.output ?? [])
      .findLast(node => node.loop !== null && isWithin(chosen ?? '', node.path) && (insideOwn || node.path !== chosen))?.loop;
    if (!loop) {
      return path;
    }
    return isWithin(path, loop) ? path.slice(loop.length + 1) || '$this' : `$record.${path}`;
  }

  /** @param {string[]} paths */
  function add(paths) {
    carrier.pickUp(paths);
    carrier.dropOn(null);
  }

  function pickUp() {
    if (input.cursor !== null && carrier.enabled) {
      carrier.pickUp(input.selected());
      byId(output.rows.length > 0 ? 'output' : 'drop-zone').focus();
    }
  }

  /**
   * The cursor goes on to the next row that stays, so that Delete can be pressed again at once.
   *
   * @param {string[]} paths
   */
  function remove(paths) {
    if (paths.length === 0 || !hasFields()) {
      return;
    }
    const stays = output.rows.map(({node}) => !paths.some(path => isWithin(node.path, path)));
    const next = stays.indexOf(true, output.rowOf.get(paths[0]));
    session.edit({action: 'REMOVE_FIELD', paths, field: paths[0]});
    output.selectNone();
    output.cursor = output.rows[next < 0 ? stays.lastIndexOf(true) : next]?.node.path ?? null;
    output.element.focus();
  }

  async function activate() {
    if (carrier.paths.length > 0) {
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

  carrier.takeFrom(input, () => true);
  carrier.takeFrom(output, () => session.board?.input === null);
  input.element.addEventListener('dblclick', ({target}) => {
    if (closest(target, '.row') && !closest(target, '.twisty')) {
      add(input.selected());
    }
  });
  output.element.addEventListener('click', ({target}) => {
    if (!closest(target, '.twisty') && output.selection.size === 0) {
      session.select(session.stage, closest(target, '.row')?.dataset.path);
    }
  });
  onKeys(input, {Enter: () => add(input.selected()), ' ': pickUp});
  onKeys(output, {
    Enter: activate,
    ' ': activate,
    Delete: () => remove(output.selected()),
    Backspace: () => remove(output.selected()),
    'Alt+ArrowUp': () => session.edit({action: 'MOVE_FIELD', field: output.cursor, value: 'up'}),
    'Alt+ArrowDown': () => session.edit({action: 'MOVE_FIELD', field: output.cursor, value: 'down'}),
  });
  onSingleClick('drop-zone', () => add(carrier.paths.length > 0 ? carrier.paths : input.selected()));
  onSingleClick('field-remove', () => remove(output.selection.size > 0 || chosen === null ? output.selected() : [chosen]));
  onSingleClick('remove-selected', () => remove(output.selected()));
  onSingleClick('fill', () => session.edit({action: 'FILL'}));
  onSingleClick('map-by-name', () => session.edit({action: 'MAP_BY_NAME'}));
  onSingleClick('add-field', async () => {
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
