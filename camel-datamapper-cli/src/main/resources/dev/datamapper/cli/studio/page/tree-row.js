// @ts-check
/** @import {Row} from './rows.js' */
import {element} from './dom.js';
import {icon} from './icons.js';

const STATES = {
  present: null,
  absent: {label: 'not in sample', style: 'warning'},
  unmapped: null,
  dropped: {label: 'dropped', style: ''},
  required: {label: 'required', style: 'error'},
};

/**
 * @param {Row} row
 * @param {string} id
 */
export function drawRow({node, depth, open}, id) {
  const state = STATES[node.state];
  const folds = node.children.length > 0;
  const row = element('div', {
    id,
    class: `row ${node.state}${node.problem === '' ? '' : ' invalid'}`,
    role: 'treeitem',
    title: [node.path, node.sample, node.problem].filter(line => line !== '').join('\n'),
    'aria-level': String(depth + 1),
    'data-path': node.path,
    ...(folds ? {'aria-expanded': String(open)} : {}),
  },
  element('span', {class: 'twisty'}, folds && icon('fold')),
  element('span', {class: 'name'}, node.name),
  node.repeats && element('span', {class: 'repeats', role: 'img', 'aria-label': 'repeats'}, icon('repeats')),
  state && element('span', {class: `badge ${state.style}`}, state.label),
  node.problem !== '' && element('span', {class: 'badge error'}, 'invalid'),
  ...node.badges.map(badge => element('span', {class: `badge ${badge}`}, badge)),
  element('span', {class: 'sample'}, node.sample),
  element('span', {class: 'type'}, node.repeats && node.type === 'object' ? 'list' : node.type));
  row.style.setProperty('--depth', String(depth));
  return row;
}
