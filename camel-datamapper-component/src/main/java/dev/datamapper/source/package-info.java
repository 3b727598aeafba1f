/** Turns an input into numbered records, and checks it as a whole. */
@NullMarked
package dev.datamapper.source;

import org.jspecify.annotations.NullMarked;
