/** Writes a first mapping for a sample. */
@NullMarked
package dev.datamapper.scaffold;

import org.jspecify.annotations.NullMarked;
