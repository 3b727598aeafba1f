// @ts-check
/** @import {Stored} from './result-types.js' */

/** The text that is not in the file yet, kept by the browser through reloads and restarts. */
export class UnsavedWork {
  #key;
  /** @type {string | null} */
  #kept = null;

  /** @param {string} identity the mapping's */
  constructor(identity) {
    this.#key = `unsaved:${identity}`;
  }

  /** @returns {Stored | null} the text, with the version of the file that it was made from */
  find() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }

  /**
   * @param {Stored | null} work null when there is none
   * @returns {boolean} false where the browser has no room, stores nothing, or holds another page's work
   */
  keep(work) {
    const entry = work && JSON.stringify(work);
    try {
      // An idle page must not undo what another page of this mapping has kept since.
      const stored = localStorage.getItem(this.#key);
      if (entry && (entry !== this.#kept || stored === null)) {
        localStorage.setItem(this.#key, entry);
      } else if (!entry && stored === this.#kept) {
        localStorage.removeItem(this.#key);
      }
      this.#kept = entry;
      return entry === null || localStorage.getItem(this.#key) === entry;
    } catch {
      return false;
    }
  }
}
