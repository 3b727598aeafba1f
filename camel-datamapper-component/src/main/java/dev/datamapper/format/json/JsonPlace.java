package dev.datamapper.format.json;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.datamapper.format.NameBudget;
import dev.datamapper.format.Selection;
import dev.datamapper.value.Key;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A field at one place of a document, with the fields met below it. Objects mostly give their names in the same order, so
 * each field remembers the one that followed it, and the parser need only compare bytes with that guess. Threads share
 * the guesses without locks: a wrong one costs a look-up.
 */
final class JsonPlace {
    final SerializedString name;
    final Selection.Member member;

    @Nullable
    JsonPlace firstField;

    @Nullable
    JsonPlace nextField;

    private final NameBudget budget;
    private final boolean remembered;
    private final Map<String, JsonPlace> fields = new ConcurrentHashMap<>();

    /** @param matching how loosely paths match the names */
    JsonPlace(Selection document, Key.Matching matching) {
        this(new Selection.Member(new Key("", "", null, matching), document, -1, null, false), new NameBudget(), true);
    }

    private JsonPlace(Selection.Member member, NameBudget budget, boolean remembered) {
        this.name = new SerializedString(member.key().name());
        this.member = member;
        this.budget = budget;
        this.remembered = remembered;
    }

    /** What to read here; only for a field that is not skipped. */
    Selection selection() {
        return Objects.requireNonNull(member.selection());
    }

    /**
     * Finds a field that was not guessed, and makes it the guess for next time.
     *
     * @param previous the field before it; null for the first
     */
    JsonPlace field(String fieldName, @Nullable JsonPlace previous) {
        JsonPlace field = fields.get(fieldName);
        if (field == null) {
            // Jackson cannot compare bytes with a name that holds half a surrogate pair.
            boolean remember = remembered
                    && budget.admits(fieldName)
                    && StandardCharsets.UTF_8.newEncoder().canEncode(fieldName);
            field = new JsonPlace(
                    selection()
                            .member(new Key(
                                    fieldName, fieldName, null, member.key().matching())),
                    budget,
                    remember);
            if (!remember) {
                return field;
            }
            fields.put(fieldName, field);
        }
        if (previous == null) {
            firstField = field;
        } else {
            previous.nextField = field;
        }
        return field;
    }
}
