// @ts-check
/** What the server says of the file, its problems and its preview. The rest is in types.js. */
/** @import {Choice} from './types.js' */

/**
 * @typedef {object} Start
 * @property {string} name
 * @property {string} identity the same for each start on this mapping
 * @property {Stored} file
 * @property {Choice[]} verbs
 * @property {Choice[]} functions
 */

/**
 * @typedef {object} Stored
 * @property {string} text
 * @property {string} version empty while the file does not exist
 */

/**
 * @typedef {object} Problem
 * @property {string | null} file null for the mapping itself
 * @property {number} line 0 for none
 * @property {number} column 0 for the whole line
 * @property {string} message
 */

/**
 * @typedef {object} Finding
 * @property {Problem} fault
 * @property {boolean} failure whether the run fails; else it is a warning
 */

/**
 * @typedef {object} Results
 * @property {string | null} failure why there is no final output
 * @property {Finding[]} findings
 * @property {number | null} firstRecords how many were read, when the sample has more
 * @property {boolean} awaitsWhole whether a run on all of the sample may find more
 * @property {number} leftOut
 * @property {number} rejects
 * @property {number} files 0 for an output that is not several files
 * @property {PreviewPage} page
 */

/**
 * @typedef {object} PreviewChoice
 * @property {string} tab
 * @property {string | null} part null for the tab's default
 * @property {number} page
 */

/**
 * @typedef {object} PreviewPage
 * @property {Grid | null} table
 * @property {string | null} text
 * @property {string} style the text's format, or what the table's rows are
 * @property {string} extent
 * @property {number} page
 * @property {number} pages
 * @property {Choice[]} parts
 * @property {string} part
 */

/**
 * @typedef {object} Grid
 * @property {string[]} columns
 * @property {(string | null)[][]} rows
 * @property {RecordHandle[]} handles one for each row, or none
 */

/**
 * @typedef {object} RecordHandle
 * @property {'TRACED' | 'REJECT' | 'SOURCE'} kind
 * @property {number} number
 */

/**
 * @typedef {object} Journey
 * @property {string} title
 * @property {number} number its place in the body; 0 for a record that came from elsewhere
 * @property {number} last
 * @property {{step: string, outcome: string, records: WholeRecord[]}[]} legs
 */

/**
 * @typedef {object} WholeRecord
 * @property {string | null} reason why it was rejected
 * @property {boolean} chosen
 * @property {{name: string, text: string | null, atFault: boolean}[]} fields
 */

/**
 * @typedef {object} SampleSlot
 * @property {string} key
 * @property {string} label
 * @property {string} detail
 * @property {string | null} file
 * @property {boolean} lacking
 */

/**
 * @typedef {object} Completions
 * @property {{caption: string, text: string, kind: string, description: string}[]} offers
 * @property {boolean} expression whether paths and functions belong there too
 * @property {TypedScalar | null} scalar null where nothing is offered
 */

/**
 * @typedef {object} TypedScalar the key or value at the cursor
 * @property {number} start
 * @property {number} end
 * @property {string} brackets those that are open around it
 */

export {};
