/** The six workloads, and the mapper and its peers doing them. */
@NullMarked
package dev.datamapper.benchmark.contender;

import org.jspecify.annotations.NullMarked;
