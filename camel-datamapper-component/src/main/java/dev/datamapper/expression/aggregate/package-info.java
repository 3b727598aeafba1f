/** The aggregates. One piece of code serves a list within a record and the records of a group. */
@NullMarked
package dev.datamapper.expression.aggregate;

import org.jspecify.annotations.NullMarked;
