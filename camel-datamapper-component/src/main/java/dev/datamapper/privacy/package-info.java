/** Keeps the fields that a mapping calls sensitive out of messages and rejects. */
@NullMarked
package dev.datamapper.privacy;

import org.jspecify.annotations.NullMarked;
