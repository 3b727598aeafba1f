/** Reads and writes CSV. */
@NullMarked
package dev.datamapper.format.csv;

import org.jspecify.annotations.NullMarked;
