// @ts-check
/** Text in a panel's box that the mapping does not have yet. A change is announced by the event typedtext on the document. */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Input */

export function hasTypedText() {
  return document.querySelector('#controls [data-typed]') !== null;
}

/**
 * @param {Input} input
 * @param {boolean} typed
 */
export function markTyped(input, typed) {
  if (typed !== isTyped(input)) {
    input.toggleAttribute('data-typed', typed);
    document.dispatchEvent(new Event('typedtext'));
  }
}

/** @param {Input} input */
export function isTyped(input) {
  return input.hasAttribute('data-typed');
}

/**
 * Shows the mapping's text again.
 *
 * @param {Input} input
 */
export function discardTyped(input) {
  input.value = input.dataset.value ?? '';
  markTyped(input, false);
}

window.addEventListener('beforeunload', event => hasTypedText() && event.preventDefault());
