/** A file that is given out in place of records, with the mapping's parameters filled in. */
@NullMarked
package dev.datamapper.format.template;

import org.jspecify.annotations.NullMarked;
