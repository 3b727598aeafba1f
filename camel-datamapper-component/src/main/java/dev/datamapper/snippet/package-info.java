/** What scripts and templates share: the inputs that they see. */
@NullMarked
package dev.datamapper.snippet;

import org.jspecify.annotations.NullMarked;
