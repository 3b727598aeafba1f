// @ts-check
/** @import {Session} from './session.js' */
/** @import {Board, Choice, Stage} from './types.js' */
import {choose} from './dialogs.js';
import {byId, closest, counted, element, onClick} from './dom.js';

/**
 * The steps as a chain, and the buttons that add, move and remove them.
 *
 * @param {Session} session
 * @param {Choice[]} verbs
 */
export function setUpChain(session, verbs) {
  session.onView(({board}) => board && show(board));
  byId('chain').addEventListener('click', ({target}) => {
    const button = closest(target, 'button');
    if (button) {
      session.select(Number(button.dataset.stage));
    }
  });
  onClick('step-up', () => session.edit({action: 'MOVE_STEP', value: 'up'}));
  onClick('step-down', () => session.edit({action: 'MOVE_STEP', value: 'down'}));
  onClick('step-remove', () => session.edit({action: 'REMOVE_STEP'}));
  onClick('add-step', async () => {
    const value = await choose({title: 'Add a step', text: 'It comes after the chosen one.', choices: verbs});
    if (value !== null) {
      session.edit({action: 'ADD_STEP', value});
    }
  });
}

/** @param {Board} board */
function show({stages, stage: chosen}) {
  const chain = byId('chain');
  const last = stages.length - 1;
  const focused = chain.querySelector(':focus')?.id;
  const changed = chain.querySelector('[aria-current=step]')?.id !== `stage-${chosen}`;
  chain.replaceChildren(...stages.map((stage, index) =>
    element('li', {}, card(stage, index, index === chosen), index < last && connector(stage))));
  if (focused) {
    document.getElementById(focused)?.focus();
  }
  if (changed) {
    byId(`stage-${chosen}`).scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  byId('stage-title').textContent = stages[chosen].title;
  byId('stage-description').textContent = stages[chosen].description;
  for (const id of ['step-up', 'step-down', 'step-remove']) {
    byId(id).hidden = chosen === 0 || chosen === last;
  }
  byId('step-up').ariaDisabled = String(chosen === 1);
  byId('step-down').ariaDisabled = String(chosen === last - 1);
}

/**
 * @param {Stage} stage
 * @param {number} index
 * @param {boolean} chosen
 */
function card({verb, title, description, rejected, faulty}, index, chosen) {
  return element('button', {
    id: `stage-${index}`,
    class: faulty ? 'stage faulty' : 'stage',
    title: description,
    'data-stage': String(index),
    'aria-current': chosen ? 'step' : 'false',
  },
  element('span', {class: 'stage-head'},
    element('strong', {}, title),
    title.toLowerCase() !== verb && element('span', {class: 'badge'}, verb),
    faulty && element('span', {class: 'badge error'}, 'error'),
    rejected > 0 && element('span', {class: 'badge error'}, `${rejected} rejected`)),
  element('span', {class: 'muted'}, description));
}

/** @param {Stage} stage */
function connector({records}) {
  return records === null
    ? element('span', {class: 'connector'})
    : element('span', {class: 'connector', title: counted(records, 'record')}, element('span', {}, records.toLocaleString('en')));
}
