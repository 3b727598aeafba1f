/** Positions, the kinds of error and their wording. */
@NullMarked
package dev.datamapper.problem;

import org.jspecify.annotations.NullMarked;
