/** One run of a plan: from its source, through its steps, to its target. */
@NullMarked
package dev.datamapper.run;

import org.jspecify.annotations.NullMarked;
