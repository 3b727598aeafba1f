/** Which reader and writer each format has. */
@NullMarked
package dev.datamapper.format.registry;

import org.jspecify.annotations.NullMarked;
