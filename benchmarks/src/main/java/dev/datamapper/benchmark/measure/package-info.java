/** Times work in JVMs of its own. */
@NullMarked
package dev.datamapper.benchmark.measure;

import org.jspecify.annotations.NullMarked;
