/** What the page shows, as it is sent. The page's side is {@code types.js}. */
@NullMarked
package dev.datamapper.cli.studio.view;

import org.jspecify.annotations.NullMarked;
