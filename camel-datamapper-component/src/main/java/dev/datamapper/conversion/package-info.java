/** Reading text as numbers, dates and booleans, writing it by patterns, and the order and equality of values. */
@NullMarked
package dev.datamapper.conversion;

import org.jspecify.annotations.NullMarked;
