// @ts-check

/** The names of the files that were chosen in the page. Their data is not kept, since it may be personal. */
export class ChosenSamples {
  #key;

  /** @param {string} identity the mapping's */
  constructor(identity) {
    this.#key = `samples:${identity}`;
  }

  /** @returns {Record<string, string | undefined>} by their slots */
  find() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? '{}');
    } catch {
      return {};
    }
  }

  /**
   * @param {string} slot
   * @param {string} [name] none to forget the slot
   */
  note(slot, name) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({...this.find(), [slot]: name}));
    } catch {
      // The next start then has nothing to ask for.
    }
  }
}
