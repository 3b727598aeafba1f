// @ts-check
import {byId, closest, element} from './dom.js';

/** In pixels: anything less is a click. */
const LEAST_DRAG = 5;

/** Carrying an input field to the output, by pointer or by keyboard. */
export class Carrier {
  /** @type {string | null} the path that is being carried */
  path = null;
  enabled = false;

  #drop;
  #label = element('div', {class: 'carried'});

  /** @param {(source: string, target: string | null) => void} drop */
  constructor(drop) {
    this.#drop = drop;
    byId('input').addEventListener('pointerdown', event => this.#press(event));
    document.addEventListener('keydown', ({key}) => key === 'Escape' && this.#carry(null));
  }

  /** @param {string} path */
  pickUp(path) {
    this.#carry(this.enabled ? path : null);
  }

  /** @param {string | null} target null for a new field */
  dropOn(target) {
    const source = this.path;
    this.#carry(null);
    if (source !== null) {
      this.#drop(source, target);
    }
  }

  /** @param {string | null} path */
  #carry(path) {
    this.path = path;
    this.#label.textContent = path;
    this.#label.removeAttribute('style');
    byId('board').classList.toggle('carrying', path !== null);
    if (path === null) {
      this.#label.remove();
    } else {
      byId('output-title').after(this.#label);
    }
  }

  /** @param {PointerEvent} press */
  #press(press) {
    const path = closest(press.target, '.row')?.dataset.path;
    if (path === undefined || press.button !== 0) {
      return;
    }
    const gesture = new AbortController();
    const {signal} = gesture;
    let started = false;
    document.addEventListener('pointermove', ({clientX, clientY}) => {
      if (!started && Math.hypot(clientX - press.clientX, clientY - press.clientY) >= LEAST_DRAG) {
        started = true;
        this.pickUp(path);
      }
      Object.assign(this.#label.style, {position: 'fixed', left: `${clientX + 12}px`, top: `${clientY + 10}px`});
    }, {signal});
    /** @param {PointerEvent} event */
    const release = ({type, clientX, clientY}) => {
      gesture.abort();
      const under = type === 'pointerup' ? document.elementFromPoint(clientX, clientY) : null;
      if (closest(under, '#output-pane')) {
        this.dropOn(closest(under, '.row')?.dataset.path ?? null);
      } else {
        this.#carry(null);
      }
    };
    document.addEventListener('pointerup', release, {signal});
    document.addEventListener('pointercancel', release, {signal});
  }
}
