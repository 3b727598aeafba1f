/** The command that {@code spark-submit} starts, and all that calls Spark. */
@NullMarked
package dev.datamapper.spark;

import org.jspecify.annotations.NullMarked;
