/** Runs a draft on the start of the sample. */
@NullMarked
package dev.datamapper.cli.studio.preview;

import org.jspecify.annotations.NullMarked;
