// @ts-check
import {byId} from './dom.js';

const KEY_STEP = 32;

export function setUpSplitters() {
  resizeBy(byId('split-side'), byId('side'), 'width');
  resizeBy(byId('split-preview'), byId('preview'), 'height');
}

/**
 * @param {HTMLElement} splitter
 * @param {HTMLElement} part what lies right of it or below it
 * @param {'width' | 'height'} dimension
 */
function resizeBy(splitter, part, dimension) {
  /** @param {number} size */
  const resize = size => {
    part.style[dimension] = `${size}px`;
  };
  splitter.addEventListener('pointerdown', event => splitter.setPointerCapture(event.pointerId));
  splitter.addEventListener('pointermove', event => {
    if (splitter.hasPointerCapture(event.pointerId)) {
      const {right, bottom} = part.getBoundingClientRect();
      resize(dimension === 'width' ? right - event.clientX : bottom - event.clientY);
    }
  });
  splitter.addEventListener('keydown', ({key}) => {
    if (key.startsWith('Arrow')) {
      resize(part.getBoundingClientRect()[dimension] + (key === 'ArrowLeft' || key === 'ArrowUp' ? KEY_STEP : -KEY_STEP));
    }
  });
}
