// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
/** @import {Finding, Problem, Results} from './result-types.js' */
import {api, server} from './api.js';
import {byId, counted, element} from './dom.js';

const MOST_LISTED = 50;

/** How long a verdict may stand for a text or a file that has changed since, so that it does not flicker with each key. */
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
  let hasVerdict = false;
  let listed = '';
  /** @type {string | null} the text whose run on the whole sample is under way */
  let checking = null;

  async function checkWhole() {
    const {text} = editor;
    if (checking !== text) {
      checking = text;
      const judged = await api.checkWhole(text).catch(() => false);
      checking = checking === text ? null : checking;
      if (judged) {
        session.refresh();
      }
    }
  }

  session.onView(({problems, results}) => {
    if (!session.isCurrent) {
      return;
    }
    const findings = [...problems.map(fault => ({fault, failure: true})), ...results.findings];
    editor.mark(findings.filter(({fault}) => fault.file === null && fault.line > 0));
    if (JSON.stringify(findings) !== listed) {
      listed = JSON.stringify(findings);
      byId('problems').replaceChildren(...findings.slice(0, MOST_LISTED).map(finding => item(finding, editor)));
    }
    say(...verdictOf(problems, results));
    hasVerdict = true;
    clearTimeout(timer);
    if (results.awaitsWhole) {
      timer = setTimeout(checkWhole, PAUSE_MILLISECONDS);
    }
  });
  session.onOutdated(() => {
    if (hasVerdict) {
      hasVerdict = false;
      clearTimeout(timer);
      timer = setTimeout(() => say('Not checked'), STALE_MILLISECONDS);
    }
  });
  server.addEventListener('stopped', () => say('Not checked'));
}

/**
 * @param {Problem[]} problems
 * @param {Results} results
 * @returns {[string, string]} the words and their tone
 */
function verdictOf(problems, {failure, findings, awaitsWhole}) {
  if (problems.length > 0) {
    return [counted(problems.length, 'error'), 'error'];
  } else if (findings.some(finding => finding.failure)) {
    return ['Run fails', 'error'];
  } else if (findings.length > 0) {
    return [counted(findings.length, 'warning'), 'warning'];
  } else if (failure !== null) {
    return ['Not run', ''];
  }
  return awaitsWhole ? ['No errors so far', ''] : ['Valid', 'good'];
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
