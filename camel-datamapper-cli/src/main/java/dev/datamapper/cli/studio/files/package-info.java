/** The only files that the Studio touches: those in the mapping's folder, and the sample. */
@NullMarked
package dev.datamapper.cli.studio.files;

import org.jspecify.annotations.NullMarked;
