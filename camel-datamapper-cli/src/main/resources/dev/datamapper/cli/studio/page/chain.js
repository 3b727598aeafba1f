// @ts-check
/** @import {Session} from './session.js' */
/** @import {Board, Choice, Stage} from './types.js' */
import {choose} from './dialogs.js';
import {byId, closest, counted, element, onClick} from './dom.js';
import {onSingleClick} from './pointer.js';

/**
 * The steps as a chain, those of inputs and targets in lanes below it, and the buttons that add, move and remove them.
 *
 * @param {Session} session
 * @param {Choice[]} verbs
 */
export function setUpChain(session, verbs) {
  session.onView(({board}) => board && show(board));
  byId('stages').addEventListener('click', ({target}) => {
    const button = closest(target, '[data-stage]');
    if (button) {
      session.select(Number(button.dataset.stage));
    }
  });
  onClick('step-up', () => session.edit({action: 'MOVE_STEP', value: 'up'}));
  onClick('step-down', () => session.edit({action: 'MOVE_STEP', value: 'down'}));
  onSingleClick('step-remove', () => session.edit({action: 'REMOVE_STEP'}));
  onSingleClick('add-target', () => session.edit({action: 'ADD_TARGET'}));
  onClick('add-step', async () => {
    const value = await choose({title: 'Add a step', text: 'It comes after the chosen one.', choices: verbs});
    if (value !== null) {
      session.edit({action: 'ADD_STEP', value});
    }
  });
}

/** @param {Board} board */
function show({stages, stage: chosen, offers}) {
  const focused = byId('stages').querySelector(':focus')?.id;
  const changed = byId('stages').querySelector('[aria-current=step]')?.id !== `stage-${chosen}`;
  const settings = stages.findIndex(({verb}) => verb === 'mapping');
  /** @param {string} lane */
  const linksOf = lane => {
    const indexes = [...stages.keys()].filter(index => stages[index].lane === lane && index !== settings);
    return indexes.map(index =>
      element('li', {}, card(stages[index], index, index === chosen), index !== indexes.at(-1) && connector(stages[index])));
  };
  const lanes = [...new Set(stages.map(({lane}) => lane))].filter(lane => lane !== '');
  byId('chain').replaceChildren(...linksOf(''));
  byId('settings').replaceChildren(card(stages[settings], settings, settings === chosen));
  byId('lanes').replaceChildren(...lanes.map(lane => element('ol', {class: 'lane', 'aria-label': lane}, ...linksOf(lane))));
  if (focused) {
    document.getElementById(focused)?.focus();
  }
  if (changed) {
    byId(`stage-${chosen}`).scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  byId('stage-title').textContent = stages[chosen].title;
  byId('stage-description').textContent = stages[chosen].description;
  byId('step-up').hidden = byId('step-down').hidden = !offers.includes('move');
  byId('step-up').ariaDisabled = String(!offers.includes('moveUp'));
  byId('step-down').ariaDisabled = String(!offers.includes('moveDown'));
  byId('step-remove').hidden = !offers.includes('remove');
  byId('step-remove').title = byId('step-remove').ariaLabel = `Remove the ${offers.includes('move') ? 'step' : stages[chosen].verb}`;
  byId('add-target').hidden = !offers.includes('addTarget');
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
