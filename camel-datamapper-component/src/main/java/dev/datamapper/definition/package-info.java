/** A mapping file as immutable records, with positions. */
@NullMarked
package dev.datamapper.definition;

import org.jspecify.annotations.NullMarked;
