/** Aalto's parser with our limits and our words, for all that reads XML. */
@NullMarked
package dev.datamapper.format.xml.parser;

import org.jspecify.annotations.NullMarked;
