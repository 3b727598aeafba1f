/** The Camel data format. Camel looks for its metadata by its package. */
@NullMarked
package dev.datamapper.camel.dataformat;

import org.jspecify.annotations.NullMarked;
