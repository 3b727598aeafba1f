/** XML, read through Aalto. */
@NullMarked
package dev.datamapper.format.xml;

import org.jspecify.annotations.NullMarked;
