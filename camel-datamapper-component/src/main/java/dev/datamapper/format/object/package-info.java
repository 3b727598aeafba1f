/** Java objects as values, and values as Java objects. */
@NullMarked
package dev.datamapper.format.object;

import org.jspecify.annotations.NullMarked;
