/** The Studio's web server. The page is in the resources, under {@code page}. */
@NullMarked
package dev.datamapper.cli.studio;

import org.jspecify.annotations.NullMarked;
