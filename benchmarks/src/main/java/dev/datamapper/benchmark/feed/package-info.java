/** Made-up inputs, the same for the same seed. */
@NullMarked
package dev.datamapper.benchmark.feed;

import org.jspecify.annotations.NullMarked;
