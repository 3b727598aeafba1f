/** What is known of values before any data arrives, and which parts of a source a mapping reads. */
@NullMarked
package dev.datamapper.expression.outline;

import org.jspecify.annotations.NullMarked;
