/** The benchmarks' command. All paths are relative to the {@code benchmarks} folder. */
@NullMarked
package dev.datamapper.benchmark;

import org.jspecify.annotations.NullMarked;
