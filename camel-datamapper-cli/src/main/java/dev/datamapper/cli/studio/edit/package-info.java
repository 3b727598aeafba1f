/** Turns what the user does in the page into changes of the YAML. */
@NullMarked
package dev.datamapper.cli.studio.edit;

import org.jspecify.annotations.NullMarked;
