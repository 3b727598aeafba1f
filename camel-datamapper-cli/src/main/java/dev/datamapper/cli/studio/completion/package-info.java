/** What the YAML editor offers at the cursor. */
@NullMarked
package dev.datamapper.cli.studio.completion;

import org.jspecify.annotations.NullMarked;
