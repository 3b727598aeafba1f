/** What the formats with rows and columns share: finding the header, matching columns, layouts, and output columns. */
@NullMarked
package dev.datamapper.format.table;

import org.jspecify.annotations.NullMarked;
