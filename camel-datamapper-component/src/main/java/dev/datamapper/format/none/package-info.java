/** The source format that ignores the body. */
@NullMarked
package dev.datamapper.format.none;

import org.jspecify.annotations.NullMarked;
