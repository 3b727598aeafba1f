/** One field's origin and options. */
@NullMarked
package dev.datamapper.field;

import org.jspecify.annotations.NullMarked;
