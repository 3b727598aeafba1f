/** The Camel language. Camel looks for its metadata by its package. */
@NullMarked
package dev.datamapper.camel.language;

import org.jspecify.annotations.NullMarked;
