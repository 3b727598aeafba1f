// @ts-check
/** @import {Edit, Edited, Start, Stored, View} from './types.js' */

/** The file was changed by someone else since it was read. */
export class Conflict extends Error {}

/**
 * @template T
 * @param {string} name
 * @param {object} request
 * @returns {Promise<T>}
 */
async function call(name, request) {
  const response = await fetch(`api/${name}`, {
    method: 'POST',
    headers: {'Content-Type': 'application/json'},
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error('The Studio is not running any more. Copy any unsaved YAML, then start it again.');
  });
  if (!response.ok) {
    const message = await response.text();
    throw response.status === 409 ? new Conflict(message) : new Error(message);
  }
  return response.json();
}

export const api = {
  /** @type {() => Promise<Start>} */
  start: () => call('start', {}),
  /** @type {() => Promise<Stored>} */
  read: () => call('read', {}),
  /** @type {(file: Stored) => Promise<Stored>} */
  save: file => call('save', file),
  /** @type {(text: string, stage: number, field: string | null) => Promise<View>} */
  view: (text, stage, field) => call('view', {text, stage, field}),
  /** @type {(text: string, edit: Edit) => Promise<Edited>} */
  edit: (text, edit) => call('edit', {text, edit}),
  /** @type {(text: string, name: string) => Promise<string>} */
  saveCase: (text, name) => call('case', {text, name}),
};
