// @ts-check
/** @import {Tree} from './tree.js' */
import {byId, closest, element} from './dom.js';

/** In pixels: anything less is a click. */
const LEAST_DRAG = 5;

/** A tree scrolls once the pointer has rested so many milliseconds within so many pixels of its edge. */
const SCROLL_DELAY = 200;
const SCROLL_EDGE = 20;
const SCROLL_STEP = 13;

const BOXES = '#controls .control:is(.code, .lines) > :is(input, textarea)';

/**
 * @typedef {object} Drops
 * @property {(paths: string[], field: string | null) => void} onOutput
 * @property {(paths: string[], box: HTMLInputElement | HTMLTextAreaElement) => void} inBox
 */

/** Carrying fields to the output or into a box of the panel, by pointer or by keyboard. */
export class Carrier {
  /** @type {string[]} the paths that are being carried */
  paths = [];
  /** Whether the output takes fields. */
  enabled = false;

  #drops;
  #label = element('div', {class: 'carried'});

  /** @param {Drops} drops */
  constructor(drops) {
    this.#drops = drops;
    document.addEventListener('keydown', ({key}) => key === 'Escape' && this.#carry([]));
    document.addEventListener('pointerdown', ({target}) => closest(target, '#drop-zone') || this.#carry([]), true);
  }

  /**
   * @param {Tree} tree
   * @param {() => boolean} offers whether its rows can be dragged now
   */
  takeFrom(tree, offers) {
    tree.element.addEventListener('pointerdown', event => {
      const path = closest(event.target, '.row')?.dataset.path;
      if (path !== undefined && event.button === 0 && offers()) {
        this.#press(event, tree.selection.has(path) ? tree.selected() : [path]);
      }
    });
  }

  /** @param {string[]} paths */
  pickUp(paths) {
    this.#carry(this.enabled ? paths : []);
  }

  /** @param {string | null} target null for a new field */
  dropOn(target) {
    const {paths} = this;
    this.#carry([]);
    if (paths.length > 0 && this.enabled) {
      this.#drops.onOutput(paths, target);
    }
  }

  /** @param {string[]} paths */
  #carry(paths) {
    this.paths = paths;
    this.#label.textContent = paths.length === 1 ? paths[0] : `${paths.length} fields`;
    this.#label.removeAttribute('style');
    byId('main').classList.toggle('carrying', paths.length > 0);
    if (paths.length === 0) {
      this.#label.remove();
    } else {
      byId('output-title').after(this.#label);
    }
  }

  /**
   * @param {PointerEvent} press
   * @param {string[]} paths
   */
  #press(press, paths) {
    const gesture = new AbortController();
    const {signal} = gesture;
    let started = false;
    let latest = press;
    document.addEventListener('pointermove', move => {
      latest = move;
      if (!started && Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) >= LEAST_DRAG) {
        started = true;
        this.#carry(paths);
        scrollAtEdges(byId('output'), () => latest, signal);
      }
      Object.assign(this.#label.style, {position: 'fixed', left: `${move.clientX + 12}px`, top: `${move.clientY + 10}px`});
    }, {signal});
    /** @param {PointerEvent} event */
    const release = ({type, clientX, clientY}) => {
      gesture.abort();
      const under = type === 'pointerup' && this.paths.length > 0 ? document.elementFromPoint(clientX, clientY) : null;
      const box = closest(under, BOXES);
      if (closest(under, '#output-pane')) {
        this.dropOn(closest(under, '.row')?.dataset.path ?? null);
      } else if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) {
        this.#drops.inBox(paths, box);
      }
      this.#carry([]);
    };
    document.addEventListener('pointerup', release, {signal});
    document.addEventListener('pointercancel', release, {signal});
  }
}

/**
 * @param {HTMLElement} tree
 * @param {() => PointerEvent} pointer
 * @param {AbortSignal} signal
 */
function scrollAtEdges(tree, pointer, signal) {
  let since = performance.now();
  /** @param {number} now */
  const look = now => {
    const {clientX: x, clientY: y} = pointer();
    const {left, right, top, bottom} = tree.getBoundingClientRect();
    const up = Math.abs(y - top) <= SCROLL_EDGE;
    const down = Math.abs(y - bottom) <= SCROLL_EDGE;
    if (x < left || x > right || !(up || down)) {
      since = now;
    } else if (now - since >= SCROLL_DELAY) {
      tree.scrollTop += up ? -SCROLL_STEP : SCROLL_STEP;
    }
    if (!signal.aborted) {
      requestAnimationFrame(look);
    }
  };
  requestAnimationFrame(look);
}
