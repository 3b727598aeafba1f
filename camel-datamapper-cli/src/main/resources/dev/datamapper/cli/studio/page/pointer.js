// @ts-check
/** A page that changes between a press and its release loses the click, or gives it to something else. */
import {byId, closest} from './dom.js';

/** @type {(() => void) | null} */
let release = null;
let released = Promise.resolve();

function letGo() {
  if (release) {
    // The click follows its release in the same task.
    setTimeout(release);
    release = null;
  }
}

document.addEventListener('pointerdown', ({button, target}) => {
  // A list that drops down keeps the release to itself.
  if (button === 0 && release === null && !closest(target, 'select')) {
    released = new Promise(resolve => {
      release = resolve;
    });
  }
}, true);
for (const type of ['pointerup', 'pointercancel', 'dragend']) {
  document.addEventListener(type, letGo, true);
}
document.addEventListener('pointermove', ({buttons}) => buttons === 0 && letGo(), true);
window.addEventListener('blur', letGo);
// The second half of a double click must not answer a question that the first has only just raised.
document.addEventListener('click', event => event.detail > 1 && closest(event.target, 'dialog .choice') && event.preventDefault(), true);

/** Settles when no press is under way. */
export function pointerReleased() {
  return released;
}

/**
 * For a button that adds or removes: the second click of a double click would hit the next thing.
 *
 * @param {string} id
 * @param {() => void} action
 */
export function onSingleClick(id, action) {
  byId(id).addEventListener('click', ({detail}) => detail > 1 || action());
}
