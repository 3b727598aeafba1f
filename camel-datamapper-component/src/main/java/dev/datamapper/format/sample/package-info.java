/** Merges the values of a sample into one small tree of its fields. */
@NullMarked
package dev.datamapper.format.sample;

import org.jspecify.annotations.NullMarked;
