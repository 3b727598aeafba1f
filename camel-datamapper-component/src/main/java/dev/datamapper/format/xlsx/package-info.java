/** Reads and writes xlsx workbooks. */
@NullMarked
package dev.datamapper.format.xlsx;

import org.jspecify.annotations.NullMarked;
