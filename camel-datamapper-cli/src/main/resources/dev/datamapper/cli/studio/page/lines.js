// @ts-check
/** @import {Tree} from './tree.js' */
/** @import {Link} from './types.js' */
import {byId, shape} from './dom.js';

/** Lines with one end out of sight crowd a long tree, so past this many only the lit ones are drawn. */
const MOST_LINES = 200;

/**
 * Draws the lines between the trees, and marks the rows at their ends.
 *
 * @param {Tree} input
 * @param {Tree} output
 * @param {Link[]} links
 * @param {{tree: Tree, path: string} | null} lit the node whose lines light up
 */
export function drawLines(input, output, links, lit) {
  const litRow = lit?.tree.rowOf.get(lit.path);
  const joins = links.flatMap(({from, to, kind}) => {
    const [left, right] = [input.rowOf.get(from), output.rowOf.get(to)];
    return left === undefined || right === undefined
      ? []
      : [{from, to, kind, left, right, lit: litRow === (lit?.tree === input ? left : right)}];
  });

  const own = joins.filter(join => join.kind !== 'passed');
  const litJoins = joins.filter(join => join.lit);
  mark(input, own.map(join => [join.left, join.from]), litJoins.map(join => join.left));
  mark(output, own.map(join => [join.right, join.to]), litJoins.map(join => join.right));

  const canvas = byId('lines');
  const {top: origin, width} = canvas.getBoundingClientRect();
  const [leftEnd, rightEnd] = [ends(input, origin), ends(output, origin)];
  const inSight = joins.filter(join => leftEnd(join.left).inSight || rightEnd(join.right).inSight);
  const shown = [...inSight.filter(join => !join.lit).slice(0, MOST_LINES), ...inSight.filter(join => join.lit).slice(0, MOST_LINES)];
  canvas.replaceChildren(...shown.map(({from, to, kind, left, right, lit: isLit}) => {
    const [start, end] = [leftEnd(left), rightEnd(right)];
    return shape('path', {
      d: `M0 ${start.y}C${width / 2} ${start.y} ${width / 2} ${end.y} ${width} ${end.y}`,
      class: `line ${kind}${isLit ? ' lit' : ''}${start.inSight && end.inSight ? '' : ' leaving'}`,
      'data-from': from,
      'data-to': to,
    });
  }));
}

/**
 * Where a line meets each row; at the tree's edge for a row that is out of sight.
 *
 * @param {Tree} tree
 * @param {number} origin
 * @returns {(index: number) => {y: number, inSight: boolean}}
 */
function ends(tree, origin) {
  const {top, bottom} = tree.element.getBoundingClientRect();
  const middleOf = tree.ruler();
  return index => {
    const y = middleOf(index);
    return {y: Math.min(bottom, Math.max(top, y)) - origin, inSight: top <= y && y <= bottom};
  };
}

/**
 * @param {Tree} tree
 * @param {[number, string][]} mapped the paths with a line, each with the row that stands for it
 * @param {number[]} lit
 */
function mark(tree, mapped, lit) {
  const holders = new Set(mapped.filter(([index, path]) => tree.rows[index].node.path !== path).map(([index]) => index));
  for (const [index, row] of tree.drawn()) {
    const {node, open} = tree.rows[index];
    row.classList.toggle('holds-mappings', holders.has(index) || (!open && node.children.some(child => child.lines !== null)));
    row.classList.toggle('lit', lit.includes(index));
  }
}
