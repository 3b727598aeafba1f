/** What the records of a window take from each other, in bounded memory. */
@NullMarked
package dev.datamapper.window;

import org.jspecify.annotations.NullMarked;
