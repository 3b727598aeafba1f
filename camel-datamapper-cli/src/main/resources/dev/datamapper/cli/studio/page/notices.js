// @ts-check
import {byId, element} from './dom.js';

/**
 * Shows a message below the header until it is taken back. It takes the place of an earlier one on the same topic.
 *
 * @param {string} topic
 * @param {'warning' | 'error'} tone
 * @param {string} message
 * @param {Record<string, () => void>} actions by the labels of their buttons
 */
export function showNotice(topic, tone, message, actions) {
  const earlier = document.getElementById(`notice-${topic}`);
  if (earlier?.firstChild?.textContent === message) {
    return;
  }
  const buttons = Object.entries(actions).map(([label, action]) => {
    const button = element('button', {class: 'small', value: label}, label);
    button.addEventListener('click', action);
    return button;
  });
  earlier?.remove();
  byId('notices').append(element('div', {id: `notice-${topic}`, class: tone}, element('p', {}, message), ...buttons));
}

/** @param {string} topic */
export function hideNotice(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}
