/** A mapping, checked and compiled. */
@NullMarked
package dev.datamapper.plan;

import org.jspecify.annotations.NullMarked;
