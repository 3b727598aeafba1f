/** Sorted runs and buffers that move to disk past a budget. */
@NullMarked
package dev.datamapper.spill;

import org.jspecify.annotations.NullMarked;
