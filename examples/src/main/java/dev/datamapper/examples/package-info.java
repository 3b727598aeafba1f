/** Routes that map sample files and an incremental feed, and the application that runs them. */
@NullMarked
package dev.datamapper.examples;

import org.jspecify.annotations.NullMarked;
