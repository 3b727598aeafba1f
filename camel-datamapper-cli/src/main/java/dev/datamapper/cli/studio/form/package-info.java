/** What the mapping's JSON Schema allows at each place, from which panels and their edits are made. */
@NullMarked
package dev.datamapper.cli.studio.form;

import org.jspecify.annotations.NullMarked;
