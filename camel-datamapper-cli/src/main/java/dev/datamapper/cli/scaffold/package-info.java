/** Writes a first mapping from a sample or a schema. */
@NullMarked
package dev.datamapper.cli.scaffold;

import org.jspecify.annotations.NullMarked;
