// @ts-check
/** Makes elements. Strings only ever become text nodes and attribute values, never markup. */

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = withAttributes(document.createElement(tag), attributes);
  made.append(...children.filter(child => child !== null && child !== false));
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function shape(tag, attributes) {
  return withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
}

/**
 * @template {Element} E
 * @param {E} target
 * @param {Record<string, string>} attributes
 */
function withAttributes(target, attributes) {
  Object.entries(attributes).forEach(([name, value]) => target.setAttribute(name, value));
  return target;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', action);
}

/**
 * The element around an event's target, or around a point's, that matches a selector.
 *
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
