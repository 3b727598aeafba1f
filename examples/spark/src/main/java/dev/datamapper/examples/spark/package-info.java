/** A route that starts a mapping on Spark. */
@NullMarked
package dev.datamapper.examples.spark;

import org.jspecify.annotations.NullMarked;
