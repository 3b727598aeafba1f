package dev.datamapper.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.datamapper.format.NameBudget;
import dev.datamapper.format.Selection;
import dev.datamapper.value.FieldName;
import java.io.IOException;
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
final class JsonFieldPredictor {
    final SerializedString name;
    final Selection.Member member;

    @Nullable
    JsonFieldPredictor firstField;

    @Nullable
    JsonFieldPredictor nextField;

    private final JsonSkipper skipper = new JsonSkipper("");
    private final NameBudget budget;

    /** Apart from the other, so that names which are never read cannot crowd out those that are. */
    private final NameBudget skippedNames;

    private final boolean remembered;
    private final Map<String, JsonFieldPredictor> fields = new ConcurrentHashMap<>();

    /** @param matching how loosely paths match the names */
    JsonFieldPredictor(Selection document, FieldName.Matching matching) {
        this(
                new Selection.Member(new FieldName("", "", null, matching), document, -1, null, false),
                new NameBudget(),
                new NameBudget(),
                true);
    }

    private JsonFieldPredictor(
            Selection.Member member, NameBudget budget, NameBudget skippedNames, boolean remembered) {
        this.name = new SerializedString(member.key().name());
        this.member = member;
        this.budget = budget;
        this.skippedNames = skippedNames;
        this.remembered = remembered;
    }

    /** Jackson cannot compare bytes with a name that holds half a surrogate pair. */
    static boolean canGuess(String name, NameBudget budget) {
        return budget.admits(name) && StandardCharsets.UTF_8.newEncoder().canEncode(name);
    }

    /** Passes over this field's value, from its first token to its last. */
    void skip(JsonToken token, JsonParser parser) throws IOException {
        if (!token.isStructStart()) {
            return;
        } else if (remembered) {
            skipper.skip(token, parser, skippedNames, 0);
        } else {
            parser.skipChildren();
        }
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
    JsonFieldPredictor field(String fieldName, @Nullable JsonFieldPredictor previous) {
        JsonFieldPredictor field = fields.get(fieldName);
        if (field == null) {
            boolean remember = remembered && canGuess(fieldName, budget);
            field = new JsonFieldPredictor(
                    selection()
                            .member(new FieldName(
                                    fieldName, fieldName, null, member.key().matching())),
                    budget,
                    skippedNames,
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
