/** Jobs that a run hands to other threads, within a budget of threads and of memory. */
@NullMarked
package dev.datamapper.parallel;

import org.jspecify.annotations.NullMarked;
