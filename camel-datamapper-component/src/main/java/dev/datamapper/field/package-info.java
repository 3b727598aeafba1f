/** One field's origin and options, shared by {@code map}, {@code set}, {@code group}, headers and trailers. */
@NullMarked
package dev.datamapper.field;

import org.jspecify.annotations.NullMarked;
