/** Expressions as trees with positions, and their parser. */
@NullMarked
package dev.datamapper.expression.syntax;

import org.jspecify.annotations.NullMarked;
