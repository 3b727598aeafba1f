// @ts-check
/** @import {Stored} from './result-types.js' */

/** The text that is not in the file yet, kept by the browser through reloads and restarts. */
export class UnsavedWork {
  #key;
  #isOurs = false;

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
   * @returns {boolean} false where the browser has no room or stores nothing
   */
  keep(work) {
    try {
      if (work) {
        localStorage.setItem(this.#key, JSON.stringify(work));
      } else if (this.#isOurs) {
        localStorage.removeItem(this.#key);
      }
      this.#isOurs = work !== null;
      return true;
    } catch {
      return false;
    }
  }
}
