/** X12 and EDIFACT, read through StAEDI. */
@NullMarked
package dev.datamapper.format.edi;

import org.jspecify.annotations.NullMarked;
