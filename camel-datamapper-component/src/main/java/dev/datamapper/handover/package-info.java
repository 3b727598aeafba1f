/** What one run knew of its result, for the mapping that reads it next. */
@NullMarked
package dev.datamapper.handover;

import org.jspecify.annotations.NullMarked;
