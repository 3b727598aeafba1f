/** JSON and JSON Lines, read and written through Jackson's streaming API. */
@NullMarked
package dev.datamapper.format.json;

import org.jspecify.annotations.NullMarked;
