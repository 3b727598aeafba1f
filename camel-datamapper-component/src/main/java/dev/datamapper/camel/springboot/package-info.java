/** Loaded only by Spring Boot. */
@NullMarked
package dev.datamapper.camel.springboot;

import org.jspecify.annotations.NullMarked;
