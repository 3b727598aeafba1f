/** Lookup tables and their indexes. */
@NullMarked
package dev.datamapper.lookup;

import org.jspecify.annotations.NullMarked;
