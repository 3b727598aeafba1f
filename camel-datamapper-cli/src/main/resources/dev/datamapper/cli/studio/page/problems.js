// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Finding, Problem, Results} from './result-types.js' */
import {api, server} from './api.js';
import {byId, counted, element} from './dom.js';

const MOST_LISTED = 50;

/** How long a verdict may stand for a text that has changed since, so that it does not flicker with each key. */
const STALE_MILLISECONDS = 400;
const PAUSE_MILLISECONDS = 700;

/**
 * The mapping's errors and what its run shows: at their place in the editor, in a list below it, and as one verdict.
 *
 * @param {Session} session
 * @param {Editor} editor
 */
export function setUpProblems(session, editor) {
  let timer = 0;
  let shownFor = '';
  let listed = '';

  /** @param {Finding[]} findings */
  function list(findings) {
    editor.mark(findings.filter(({fault}) => fault.file === null && fault.line > 0));
    if (JSON.stringify(findings) !== listed) {
      listed = JSON.stringify(findings);
      byId('problems').replaceChildren(...findings.slice(0, MOST_LISTED).map(finding => item(finding, editor)));
    }
  }

  /** @param {Results} results */
  async function checkWhole(results) {
    const asked = shownFor;
    const {findings} = await api.checkWhole(editor.text).catch(() => ({findings: null}));
    if (findings && asked === shownFor) {
      list(findings);
      say(...verdictOf([], {...results, findings, firstRecords: null}));
    }
  }

  function forget() {
    shownFor = '';
    clearTimeout(timer);
  }

  session.onView(({problems, results, samples}) => {
    const now = JSON.stringify([editor.text, samples, problems, results.findings, results.failure]);
    // Choosing a step or a page changes nothing that was found.
    if (now !== shownFor) {
      forget();
      shownFor = now;
      list([...problems.map(fault => ({fault, failure: true})), ...results.findings]);
      say(...verdictOf(problems, results));
      if (problems.length === 0 && results.firstRecords !== null && (results.failure === null || results.rejects > 0)) {
        timer = setTimeout(() => checkWhole(results), PAUSE_MILLISECONDS);
      }
    }
  });
  editor.onChange(() => {
    if (shownFor !== '') {
      forget();
      timer = setTimeout(() => say('Not checked'), STALE_MILLISECONDS);
    }
  });
  server.addEventListener('stopped', () => {
    forget();
    say('Not checked');
  });
}

/**
 * @param {Problem[]} problems
 * @param {Results} results
 * @returns {[string, string]} the words and their tone
 */
function verdictOf(problems, {failure, findings, firstRecords}) {
  if (problems.length > 0) {
    return [counted(problems.length, 'error'), 'error'];
  } else if (findings.some(finding => finding.failure)) {
    return ['Run fails', 'error'];
  } else if (findings.length > 0) {
    return [counted(findings.length, 'warning'), 'warning'];
  } else if (failure !== null) {
    return ['Not run', ''];
  }
  return firstRecords === null ? ['Valid', 'good'] : ['No errors so far', ''];
}

/** @param {string} words */
function say(words, tone = '') {
  byId('validity').textContent = words;
  byId('validity').className = `pill ${tone}`;
}

/**
 * @param {Finding} finding
 * @param {Editor} editor
 */
function item({fault, failure}, editor) {
  const place = fault.line === 0 ? 'Sample' : fault.file === null ? `Line ${fault.line}` : `${fault.file}:${fault.line}`;
  const button = element('button', {}, element('strong', {}, place), element('span', {}, fault.message));
  button.addEventListener('click', () => fault.file === null && fault.line > 0 && editor.goTo(fault));
  return element('li', {class: failure ? 'error' : 'warning'}, button);
}
