/** Finding things by their keys, by one rule of equality, in memory and beyond it. */
@NullMarked
package dev.datamapper.keyed;

import org.jspecify.annotations.NullMarked;
