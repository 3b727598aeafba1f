/** The {@code datamapper} command: one class for each subcommand, and what they share. */
@NullMarked
package dev.datamapper.cli;

import org.jspecify.annotations.NullMarked;
