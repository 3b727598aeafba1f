/** The steps, one class for each verb. */
@NullMarked
package dev.datamapper.step;

import org.jspecify.annotations.NullMarked;
