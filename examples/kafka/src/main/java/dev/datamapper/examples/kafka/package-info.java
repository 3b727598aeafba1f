/** A pay feed that one feeder cuts into keyed messages, and any number of workers map. */
@NullMarked
package dev.datamapper.examples.kafka;

import org.jspecify.annotations.NullMarked;
