/** What runs on the executors. */
@NullMarked
package dev.datamapper.spark.task;

import org.jspecify.annotations.NullMarked;
