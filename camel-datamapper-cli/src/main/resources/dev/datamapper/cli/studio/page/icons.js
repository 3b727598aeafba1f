// @ts-check
import {shape} from './dom.js';

const OUTLINES = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3',
  theme: 'M13.5 9.5A6 6 0 0 1 6.5 2.5a5.7 5.7 0 1 0 7 7z',
  plus: 'M8 3v10M3 8h10',
  close: 'm4 4 8 8m0-8-8 8',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2m-6 0 .6 9h6.8l.6-9',
  left: 'M13 8H3m4-4L3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  more: 'M2.5 4.5h6m3 0h2m-11 7h2m3 0h6M10 3v3M6 10v3',
  fold: 'm6 4 4 4-4 4',
  repeats: 'M3 7.5V7a2.5 2.5 0 0 1 2.5-2.5H13l-2-2m2 6V9a2.5 2.5 0 0 1-2.5 2.5H3l2 2',
};

/** @param {keyof typeof OUTLINES} name */
export function icon(name) {
  const drawing = shape('svg', {class: `icon ${name}`, viewBox: '0 0 16 16', 'aria-hidden': 'true'});
  drawing.append(shape('path', {d: OUTLINES[name]}));
  return drawing;
}

/** Gives each element the icon that its data-icon names. */
export function drawIcons() {
  for (const holder of document.querySelectorAll('[data-icon]')) {
    holder.prepend(icon(/** @type {keyof typeof OUTLINES} */ (holder.getAttribute('data-icon'))));
  }
}
