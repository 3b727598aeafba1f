/** The functions, one file for each family. */
@NullMarked
package dev.datamapper.expression.function;

import org.jspecify.annotations.NullMarked;
