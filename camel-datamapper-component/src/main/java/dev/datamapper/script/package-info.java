/** JavaScript as the origin of a field. */
@NullMarked
package dev.datamapper.script;

import org.jspecify.annotations.NullMarked;
