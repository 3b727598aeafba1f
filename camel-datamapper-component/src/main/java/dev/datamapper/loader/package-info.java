/** Reads a mapping file and the files that it uses, with the steps and formats that there are. */
@NullMarked
package dev.datamapper.loader;

import org.jspecify.annotations.NullMarked;
