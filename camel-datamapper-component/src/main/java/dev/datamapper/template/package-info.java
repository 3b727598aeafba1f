/** Handlebars text as the origin of a field. */
@NullMarked
package dev.datamapper.template;

import org.jspecify.annotations.NullMarked;
