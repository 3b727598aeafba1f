/** A Spring Boot application whose mappings are in its jar. */
@NullMarked
package dev.datamapper.examples.springboot;

import org.jspecify.annotations.NullMarked;
