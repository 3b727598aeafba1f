package dev.datamapper.definition;

/**
 * Among a source's option values: so many elements stand around those at the top of the document, as envelopes do around
 * a letter. Paths start inside them, and only {@code $parent} leads out.
 */
public record EnclosingLevels(int count) {
    public static int of(ReadOptions options) {
        return options.values().get(EnclosingLevels.class, new EnclosingLevels(0)).count;
    }
}
