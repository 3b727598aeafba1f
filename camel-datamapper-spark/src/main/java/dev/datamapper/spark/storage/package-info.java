/** Files on any file system that Spark takes. */
@NullMarked
package dev.datamapper.spark.storage;

import org.jspecify.annotations.NullMarked;
