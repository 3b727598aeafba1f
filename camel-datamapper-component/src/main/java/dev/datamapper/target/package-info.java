/** Turns records into an output, with its header and trailer. */
@NullMarked
package dev.datamapper.target;

import org.jspecify.annotations.NullMarked;
