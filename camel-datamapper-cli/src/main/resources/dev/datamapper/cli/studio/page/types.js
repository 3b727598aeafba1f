// @ts-check
/** What the page and the server say to each other. The server's side is in the Java package studio.view. */
/** @import {Problem, Results, SampleSlot} from './result-types.js' */

/**
 * @typedef {object} Choice
 * @property {string} value
 * @property {string} label
 * @property {string} detail
 */

/**
 * @typedef {object} View
 * @property {Problem[]} problems
 * @property {Board | null} board null while the text is not YAML
 * @property {Results} results
 * @property {SampleSlot[]} samples
 */

/**
 * @typedef {object} Board
 * @property {Stage[]} stages the source, the steps, the target and the mapping's settings; then the lanes
 * @property {number} stage
 * @property {TreeNode[] | null} input null for a stage that is no step, which has one tree
 * @property {TreeNode[]} output
 * @property {Link[]} links
 * @property {('fields' | 'mapByName' | 'addTarget' | 'move' | 'moveUp' | 'moveDown' | 'remove')[]} offers what the stage has buttons for
 * @property {string | null} dropHint what dropping a field does; null where nothing can be dropped
 * @property {boolean} hasSurroundings whether the source has fields around its records, which the input lacks
 * @property {Panel} panel
 */

/**
 * @typedef {object} Stage
 * @property {string} verb
 * @property {string} lane empty for the main one
 * @property {string} title
 * @property {string} description
 * @property {Lines | null} lines
 * @property {number | null} records
 * @property {number} rejected
 * @property {boolean} faulty
 */

/**
 * @typedef {object} Lines
 * @property {number} first
 * @property {number} last
 */

/**
 * @typedef {object} TreeNode
 * @property {string} name
 * @property {string} path
 * @property {string} type
 * @property {boolean} repeats
 * @property {string} sample
 * @property {'present' | 'absent' | 'unmapped' | 'required' | 'dropped'} state
 * @property {string} problem why the output is invalid here; empty when it is not
 * @property {string[]} badges
 * @property {Lines | null} lines where the step defines it
 * @property {string | null} loop the input list that it has one element for each of
 * @property {TreeNode[]} children
 */

/**
 * @typedef {object} Link
 * @property {string} from
 * @property {string} to
 * @property {'value' | 'loop' | 'passed'} kind
 */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string | null} field
 * @property {Lines | null} lines where the field or the step stands
 * @property {Control[]} controls
 */

/**
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {'text' | 'code' | 'lines' | 'choice' | 'flag' | 'fixed' | 'group' | 'list' | 'entry'} kind
 * @property {string} value
 * @property {string} hint
 * @property {string} help
 * @property {Choice[]} choices of a text, they are only suggestions
 * @property {boolean} wide
 * @property {boolean} rare whether it shows only among the further options
 * @property {Control[]} controls those of a group, a list or an entry
 */

/**
 * @typedef {object} Edit
 * @property {'ADD_STEP' | 'MOVE_STEP' | 'REMOVE_STEP' | 'ADD_TARGET' | 'CONNECT' | 'FILL' | 'MAP_BY_NAME' | 'ADD_FIELD'
 *   | 'MOVE_FIELD' | 'REMOVE_FIELD' | 'SET' | 'ADD_ENTRY' | 'MOVE_ENTRY' | 'REMOVE_ENTRY'} action
 * @property {number} stage
 * @property {string | null} [field] a path in the output
 * @property {string} [key] a control's key
 * @property {string} [value]
 * @property {string[]} [paths] the input fields to connect, or the output fields to remove
 * @property {string[]} [answers] to the questions that it has asked so far
 */

/**
 * @typedef {object} Edited
 * @property {string} text
 * @property {number} stage
 * @property {string | null} field
 * @property {Question | null} question to be answered among the answers of the same edit
 * @property {string} notice what else it did, or could not do
 */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text
 * @property {Choice[]} choices
 */

export {};
