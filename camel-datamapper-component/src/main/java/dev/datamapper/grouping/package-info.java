/** Adding up the keys and totals of groups, in bounded memory. */
@NullMarked
package dev.datamapper.grouping;

import org.jspecify.annotations.NullMarked;
