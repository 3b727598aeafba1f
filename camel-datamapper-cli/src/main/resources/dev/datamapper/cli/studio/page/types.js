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
 * @property {Stage[]} stages the source, the steps and the target
 * @property {number} stage
 * @property {TreeNode[] | null} input null for the source and the target, which have one tree
 * @property {TreeNode[]} output
 * @property {Link[]} links
 * @property {boolean} hasFields
 * @property {string | null} dropHint what dropping a field does; null where nothing can be dropped
 * @property {Panel} panel
 */

/**
 * @typedef {object} Stage
 * @property {string} verb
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
 * @property {'present' | 'absent' | 'unmapped' | 'required'} state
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
 * @property {'text' | 'code' | 'lines' | 'choice' | 'flag' | 'fixed'} kind
 * @property {string} value
 * @property {string} hint
 * @property {Choice[]} choices
 * @property {boolean} wide
 */

/**
 * @typedef {object} Edit
 * @property {'ADD_STEP' | 'MOVE_STEP' | 'REMOVE_STEP' | 'CONNECT' | 'FILL' | 'ADD_FIELD' | 'MOVE_FIELD' | 'REMOVE_FIELD' | 'SET'} action
 * @property {number} stage
 * @property {string | null} [field] a path in the output
 * @property {string} [key] a control's key, or the input path to connect
 * @property {string} [value]
 */

/**
 * @typedef {object} Edited
 * @property {string} text
 * @property {number} stage
 * @property {string | null} field
 * @property {Question | null} question to be answered in the value of the same edit
 */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text
 * @property {Choice[]} choices
 */

export {};
