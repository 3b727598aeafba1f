/** What readers and writers have in common. */
@NullMarked
package dev.datamapper.format;

import org.jspecify.annotations.NullMarked;
