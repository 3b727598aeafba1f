/** A Quarkus application whose mappings are in its jar. */
@NullMarked
package dev.datamapper.examples.quarkus;

import org.jspecify.annotations.NullMarked;
