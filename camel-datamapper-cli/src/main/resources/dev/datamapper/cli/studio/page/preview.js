// @ts-check
/** @import {Session} from './session.js' */
/** @import {Grid, Results} from './types.js' */
import {byId, counted, element} from './dom.js';

/** @typedef {{content: HTMLElement, extent: string}} Shown */

/** @type {Record<string, (results: Results) => Shown | null>} */
const TABS = {
  'tab-table': ({records}) => records && table(records.table, 'record'),
  'tab-text': ({records}) => records && text(records.text, `${counted(records.table.allRows, 'record')}, as JSON`, 'jsonl'),
  'tab-output': ({output}) => output && (output.text === null
    ? table(output.table, 'row')
    : output.files !== null
      ? text(output.text, `${output.cut ? 'The start of ' : ''}${counted(output.files, 'file')}`, 'text')
      : text(output.text, output.cut ? `The start of the ${output.format} output` : output.format, output.format)),
  'tab-rejects': ({rejects, output}) => (output || rejects.allRows > 0 ? table(rejects, 'reject') : null),
};

/** @param {Session} session */
export function setUpPreview(session) {
  const tabs = Object.keys(TABS);
  let chosen = tabs[0];
  /** @type {Results | null} */
  let results = null;

  function show() {
    for (const tab of tabs) {
      byId(tab).ariaSelected = String(tab === chosen);
    }
    const shown = results && TABS[chosen](results);
    byId('preview-body').replaceChildren(shown?.content ?? '');
    byId('preview-extent').textContent = shown?.extent ?? '';
  }

  session.onView(view => {
    ({results} = view);
    showNotices(results);
    show();
  });
  for (const tab of tabs) {
    byId(tab).addEventListener('click', () => {
      chosen = tab;
      show();
    });
  }
}

/** @param {Results} results */
function showNotices({failure, missingPaths, firstRecords, rejects}) {
  const notice = byId('preview-notice');
  notice.textContent = failure ?? `Read by the mapping, but in no record: ${missingPaths.join(', ')}`;
  notice.hidden = failure === null && missingPaths.length === 0;
  byId('preview-partial').textContent = `From the first ${counted(firstRecords ?? 0, 'record')} of the sample`;
  byId('preview-partial').hidden = firstRecords === null;
  byId('reject-count').textContent = rejects.allRows > 0 ? rejects.allRows.toLocaleString('en') : '';
}

/**
 * @param {string} content
 * @param {string} extent
 * @param {string} format
 */
function text(content, extent, format) {
  return {content: element('pre', {class: format}, content), extent};
}

/**
 * @param {Grid} grid
 * @param {string} noun
 */
function table({columns, rows, allColumns, allRows}, noun) {
  if (allRows === 0) {
    return {content: element('p', {class: 'nothing'}, `No ${noun}s`), extent: ''};
  }
  /** @param {string | null} value */
  const cell = value => (value === null ? element('td', {class: 'null'}, 'null') : element('td', {title: value}, value));
  const content = element('table', {class: noun},
    element('thead', {}, element('tr', {}, ...columns.map(name => element('th', {scope: 'col'}, name)))),
    element('tbody', {}, ...rows.map(row => element('tr', {}, ...row.map(cell)))));
  const someRows = rows.length < allRows ? `${rows.length} of ` : '';
  const someColumns = columns.length < allColumns ? `, ${columns.length} of ${counted(allColumns, 'column')}` : '';
  return {content, extent: `${someRows}${counted(allRows, noun)}${someColumns}`};
}
