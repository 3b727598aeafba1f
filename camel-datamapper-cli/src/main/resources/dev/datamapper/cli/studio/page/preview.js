// @ts-check
/** @import {Session} from './session.js' */
/** @import {Grid, PreviewChoice, PreviewPage, RecordHandle, Results} from './result-types.js' */
import {byId, closest, counted, element, onClick} from './dom.js';

const TABS = {'tab-table': 'TABLE', 'tab-text': 'TEXT', 'tab-left-out': 'LEFT_OUT', 'tab-rejects': 'REJECTS', 'tab-output': 'OUTPUT'};

/**
 * @param {Session} session
 * @param {(record: RecordHandle) => void} open shows a whole record
 */
export function setUpPreview(session, open) {
  const body = byId('preview-body');
  const parts = /** @type {HTMLSelectElement} */ (byId('preview-part'));
  /** @type {PreviewPage | null} */
  let shown = null;
  let stage = session.stage;

  /** @param {Partial<PreviewChoice>} change */
  function turnTo(change) {
    session.preview = {...session.preview, page: 0, ...change};
    body.scrollTop = 0;
    session.refresh();
  }

  /** @param {EventTarget | null} target */
  function openRow(target) {
    const row = /** @type {HTMLTableRowElement | null} */ (closest(target, 'tbody tr'));
    const handle = row && shown?.table?.handles[row.sectionRowIndex];
    if (handle) {
      open(handle);
    }
  }

  session.onView(({results, board}) => {
    showNotices(results);
    Object.entries(TABS).forEach(([id, tab]) => byId(id).setAttribute('aria-selected', String(tab === session.preview.tab)));
    // Drawing the same page again would take away a row between a press and its release.
    if (JSON.stringify(results.page) !== JSON.stringify(shown)) {
      shown = results.page;
      showPage(shown, parts);
    }
    if (board && board.stage !== stage && session.preview.page > 0) {
      turnTo({});
    }
    stage = board?.stage ?? stage;
  });
  Object.entries(TABS).forEach(([id, tab]) => onClick(id, () => turnTo({tab, part: null})));
  parts.addEventListener('change', () => turnTo({part: parts.value}));
  onClick('page-previous', () => turnTo({page: (shown?.page ?? 0) - 1}));
  onClick('page-next', () => turnTo({page: (shown?.page ?? 0) + 1}));
  body.addEventListener('click', ({target}) => getSelection()?.isCollapsed && openRow(target));
  body.addEventListener('keydown', event => {
    const row = closest(event.target, 'tr');
    const next = {ArrowDown: row ? row.nextElementSibling : body.querySelector('tbody tr'), ArrowUp: row?.previousElementSibling}[event.key];
    if (event.key === 'Enter') {
      event.preventDefault();
      openRow(row);
    } else if (next instanceof HTMLElement && next.hasAttribute('tabindex')) {
      event.preventDefault();
      next.focus();
    }
  });
}

/** @param {Results} results */
function showNotices({failure, firstRecords, leftOut, rejects, files}) {
  byId('preview-notice').textContent = failure;
  byId('preview-notice').hidden = failure === null;
  const partial = byId('preview-partial');
  partial.textContent = `First ${counted(firstRecords ?? 0, 'record')}`;
  partial.hidden = firstRecords === null;
  for (const [id, count] of Object.entries({'left-out-count': leftOut, 'reject-count': rejects, 'file-count': files})) {
    byId(id).textContent = count > 0 ? count.toLocaleString('en') : '';
  }
}

/**
 * @param {PreviewPage} shown
 * @param {HTMLSelectElement} select
 */
function showPage({table, text, style, extent, page, pages, parts, part}, select) {
  const content = table ? grid(table, style) : text === null ? null : element('pre', {'data-kind': style}, ...pieces(text, style));
  byId('preview-body').replaceChildren(content ?? element('p', {class: 'nothing'}, extent));
  byId('preview-extent').textContent = content ? extent : '';
  byId('preview-extent').title = extent;
  byId('pager').hidden = pages < 2;
  byId('page-previous').ariaDisabled = String(page === 0);
  byId('page-next').ariaDisabled = String(page >= pages - 1);
  select.replaceChildren(...parts.map(({value, label}) => element('option', {value}, label)));
  select.value = part;
  select.hidden = parts.length < 2;
}

/**
 * EDI without line breaks is shown a segment a line. Its text stays as it is.
 *
 * @param {string} text
 * @param {string} format
 */
function pieces(text, format) {
  const terminator = {x12: '~', edifact: "'"}[format];
  if (terminator === undefined || text.trimEnd().includes('\n')) {
    return [text];
  }
  const afterSegment = new RegExp(format === 'x12' ? `(?<=${terminator})` : `(?<=(?<!\\?)(?:\\?\\?)*${terminator})`);
  return text.split(afterSegment).map(segment => element('span', {class: 'segment'}, segment));
}

/**
 * @param {Grid} table
 * @param {string} noun
 */
function grid({columns, rows, handles}, noun) {
  /** @param {string | null} value */
  const cell = value => (value === null ? element('td', {class: 'null'}, 'null') : element('td', {}, value));
  /** @type {Record<string, string>} */
  const opens = handles.length > 0 ? {tabindex: '-1', title: 'Show the whole record, and its way through the steps'} : {};
  return element('table', {'data-kind': noun},
    element('thead', {}, element('tr', {}, ...columns.map(name => element('th', {scope: 'col'}, name)))),
    element('tbody', {}, ...rows.map(row => element('tr', opens, ...row.map(cell)))));
}
