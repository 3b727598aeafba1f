/** Turns parsed expressions into evaluators, and notes what they read. */
@NullMarked
package dev.datamapper.expression.compiler;

import org.jspecify.annotations.NullMarked;
