/** Leads a run: gives out tasks, and takes their results into it in the order of the input. */
@NullMarked
package dev.datamapper.spark.driver;

import org.jspecify.annotations.NullMarked;
