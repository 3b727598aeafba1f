/** What the command and Studio need beyond the API of the engine: analyses of mappings and samples, and previews. */
@NullMarked
package dev.datamapper.tooling;

import org.jspecify.annotations.NullMarked;
