/** Reads and writes fixed-width text. */
@NullMarked
package dev.datamapper.format.fixed;

import org.jspecify.annotations.NullMarked;
