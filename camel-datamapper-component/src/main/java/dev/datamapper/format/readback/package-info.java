/** How a format's output is read by the next endpoint, with nothing guessed and nothing lost. */
@NullMarked
package dev.datamapper.format.readback;

import org.jspecify.annotations.NullMarked;
