// @ts-check
/** @import {Edit, Edited, View} from './types.js' */
/** @import {Completions, Journey, PreviewChoice, RecordHandle, Start, Stored} from './result-types.js' */

/** The file was changed by someone else since it was read. */
export class Conflict extends Error {}

/** The server of this page has stopped. One that was started since has another secret. */
export class Stopped extends Error {}

/** Sends `stopped` and `answered` as the server's state changes. */
export const server = new EventTarget();
let answers = true;

/** @param {boolean} now */
function noteAnswer(now) {
  if (answers !== now) {
    answers = now;
    server.dispatchEvent(new Event(now ? 'answered' : 'stopped'));
  }
}

/**
 * @template T
 * @param {string} name
 * @param {object} request sent as JSON, unless it is a file
 * @returns {Promise<T>}
 */
async function call(name, request) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const response = await fetch(`api/${name}`, {method: 'POST', headers: {'Content-Type': 'application/json'}, body}).catch(() => null);
  noteAnswer(response !== null && response.status !== 403);
  if (response === null || !answers) {
    throw new Stopped('The Studio is not running.');
  } else if (!response.ok) {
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
  /** @type {() => Promise<boolean>} */
  filesChanged: () => call('changed', {}),
  /** @type {(file: Stored) => Promise<Stored>} */
  save: file => call('save', file),
  /** @type {(text: string, stage: number, field: string | null, preview: PreviewChoice) => Promise<View>} */
  view: (text, stage, field, preview) => call('view', {text, stage, field, preview}),
  /** @type {(text: string, edit: Edit) => Promise<Edited>} */
  edit: (text, edit) => call('edit', {text, edit}),
  /** @type {(text: string, line: number, column: number) => Promise<Completions>} */
  complete: (text, line, column) => call('complete', {text, line, column}),
  /** @type {(text: string, stage: number, record: RecordHandle) => Promise<Journey>} */
  follow: (text, stage, record) => call('follow', {text, stage, record}),
  /** @type {(text: string) => Promise<boolean>} */
  checkWhole: text => call('check', {text}),
  /** @type {(slot: string, file: File | null) => Promise<string>} */
  replaceSample: (slot, file) => call(['sample', slot, ...(file ? [file.name] : [])].map(encodeURIComponent).join('/'), file ?? {}),
  /** @type {(text: string, name: string) => Promise<string>} */
  saveCase: (text, name) => call('case', {text, name}),
};
