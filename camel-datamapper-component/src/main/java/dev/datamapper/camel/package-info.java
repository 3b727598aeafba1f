/** The {@code datamapper:} component: it turns messages into runs of the engine, and their results into messages. */
@NullMarked
package dev.datamapper.camel;

import org.jspecify.annotations.NullMarked;
