/** The names that records have, merged into one tree with their types, repeating marks and sample values. */
@NullMarked
package dev.datamapper.cli.tree;

import org.jspecify.annotations.NullMarked;
