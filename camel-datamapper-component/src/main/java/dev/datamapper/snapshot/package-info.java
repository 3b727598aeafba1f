/** What a receiver has been told of a feed, kept between runs so that only changes are sent. */
@NullMarked
package dev.datamapper.snapshot;

import org.jspecify.annotations.NullMarked;
