// @ts-check
/** @import {Editor} from './editor.js' */
/** @import {Session} from './session.js' */
import {byId, counted, element} from './dom.js';

const MOST_LISTED = 50;

/**
 * The mapping's errors: at their place in the editor, and in a list below it.
 *
 * @param {Session} session
 * @param {Editor} editor
 */
export function setUpProblems(session, editor) {
  session.onView(({problems}) => {
    editor.mark(problems.filter(problem => problem.file === null));
    byId('validity').textContent = problems.length === 0 ? 'Valid' : counted(problems.length, 'error');
    byId('validity').className = problems.length === 0 ? 'pill good' : 'pill error';
    byId('problems').replaceChildren(...problems.slice(0, MOST_LISTED).map(problem => {
      const place = problem.file === null ? `Line ${problem.line}` : `${problem.file}:${problem.line}`;
      const button = element('button', {}, element('strong', {}, place), element('span', {}, problem.message));
      button.addEventListener('click', () => problem.file === null && editor.goTo(problem));
      return element('li', {}, button);
    }));
  });
}
