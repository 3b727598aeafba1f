/** Finds out how a sample file or a schema is to be read, where no mapping says so yet. */
@NullMarked
package dev.datamapper.survey;

import org.jspecify.annotations.NullMarked;
