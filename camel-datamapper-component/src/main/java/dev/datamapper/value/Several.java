package dev.datamapper.value;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The values that a path through a list, a filter or a repeated XML element found. Unlike a list, it is not a value that
 * a field may take. Inside an object that is copied whole, it is written as a list.
 */
public final class Several extends ArrayList<@Nullable Object> {}
