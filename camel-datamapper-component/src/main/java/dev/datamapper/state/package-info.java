/** Saved parameters: their updates and the stores that keep them. */
@NullMarked
package dev.datamapper.state;

import org.jspecify.annotations.NullMarked;
