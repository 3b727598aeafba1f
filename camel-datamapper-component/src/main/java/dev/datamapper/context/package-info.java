/** What all parts of one run share: its values, rejects, progress and second thread. */
@NullMarked
package dev.datamapper.context;

import org.jspecify.annotations.NullMarked;
