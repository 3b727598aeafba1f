/** The expression language: parsing, the paths that an expression reads, and compilation. */
@NullMarked
package dev.datamapper.expression;

import org.jspecify.annotations.NullMarked;
