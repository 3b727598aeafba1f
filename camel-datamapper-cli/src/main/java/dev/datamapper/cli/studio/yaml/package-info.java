/** Changes a YAML text in place, so that all that an edit is not about stays as it was written. */
@NullMarked
package dev.datamapper.cli.studio.yaml;

import org.jspecify.annotations.NullMarked;
