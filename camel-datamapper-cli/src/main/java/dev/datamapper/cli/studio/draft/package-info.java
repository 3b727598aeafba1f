/** A mapping that is being edited: its text beside what the engine makes of it. */
@NullMarked
package dev.datamapper.cli.studio.draft;

import org.jspecify.annotations.NullMarked;
