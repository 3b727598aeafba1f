/** What is measured against what, and the tables that say so. */
@NullMarked
package dev.datamapper.benchmark.suite;

import org.jspecify.annotations.NullMarked;
