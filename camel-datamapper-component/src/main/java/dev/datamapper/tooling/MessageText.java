package dev.datamapper.tooling;

import dev.datamapper.definition.yaml.YamlParser;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Words a tool's messages as the engine words its own. */
public final class MessageText {
    private MessageText() {}

    /** Between quotes, cut short and on one line. */
    public static String quote(String text) {
        return Wording.quote(text);
    }

    /** Cut to a length, and on one line. */
    public static String shorten(String text, int length) {
        return Wording.shorten(text, length);
    }

    /** To follow a message about an unknown name: the nearest candidate, or else what there is. */
    public static String alternatives(String name, Collection<String> candidates) {
        return Wording.alternatives(name, candidates);
    }

    /** The text of a value that a {@link StateStore} gave. */
    public static String savedValue(@Nullable Object value) {
        return Values.text(value);
    }

    /** Why a mapping file beyond the limit is refused. */
    public static String mappingTooLarge(Limits limits) {
        return YamlParser.tooLarge(limits);
    }
}
