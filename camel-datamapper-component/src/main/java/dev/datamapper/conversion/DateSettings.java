package dev.datamapper.conversion;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a source says about the dates that patterns read.
 *
 * @param firstYear the first of the hundred years that a two-digit year can mean
 * @param locale the language of names; null for English
 */
public record DateSettings(int firstYear, @Nullable Locale locale) {}
