package dev.datamapper.source;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a server's error message from a feed without records. */
final class ErrorReplyCheck {
    private static final Pattern ERROR_NAME = Pattern.compile("(?i)errors?|fault|exception");
    private static final Pattern REASON_NAME = Pattern.compile("(?i)faultstring|reason|.*message|title|description");
    private static final int MAX_REASON = 300;

    private ErrorReplyCheck() {}

    /**
     * What the reply says went wrong; null when it is no error reply, or one that the mapping is written to read.
     *
     * @param root the name of an XML root element; empty in other formats
     * @param document null when it is too large to look at
     * @param hasRecordList whether the place of the records is there, so that an error beside it is only a remark
     * @param isRead tells the names that the mapping reads somewhere
     */
    static @Nullable String describe(
            String root, @Nullable Object document, boolean hasRecordList, Predicate<String> isRead) {
        Object fault = root.equals("Envelope") ? field(field(document, "Body"), "Fault") : null;
        if (fault != null) {
            return isRead.test("Fault") ? null : "a SOAP Fault" + reason(fault);
        }
        boolean listsErrors = root.equalsIgnoreCase("Errors") && isRead.test("Error");
        if ((ERROR_NAME.matcher(root).matches() && !listsErrors) || root.equalsIgnoreCase("html")) {
            return "an error reply, <" + root + ">" + reason(document);
        } else if (Values.isText(Values.plain(document)) && !Conversions.isBlank(document)) {
            return "a reply that holds only text" + reason(document);
        } else if (document instanceof Struct fields && !hasRecordList) {
            for (Map.Entry<String, @Nullable Object> field : fields.toMap().entrySet()) {
                if (ERROR_NAME.matcher(field.getKey()).matches()
                        && !isRead.test(field.getKey())
                        && saysAnything(field.getValue())) {
                    return "an error reply, with " + field.getKey()
                            + reason(Values.plain(field.getValue()) instanceof Boolean ? fields : field.getValue());
                }
            }
        }
        return null;
    }

    private static @Nullable Object field(@Nullable Object parent, String name) {
        return parent instanceof Struct object ? object.toMap().get(name) : null;
    }

    private static boolean saysAnything(@Nullable Object value) {
        return texts(value, name -> true, true).anyMatch(text -> !text.matches("(?i)0|false|none|null"));
    }

    private static String reason(@Nullable Object error) {
        String named = texts(error, REASON_NAME.asMatchPredicate(), false).collect(Collectors.joining(", "));
        String reason = named.isEmpty() ? texts(error, name -> true, true).collect(Collectors.joining(", ")) : named;
        return reason.isEmpty() ? "" : ": '" + Wording.shorten(reason, MAX_REASON) + "'";
    }

    /** The texts at or below the wanted names. */
    private static Stream<String> texts(@Nullable Object value, Predicate<String> isWanted, boolean wanted) {
        if (value instanceof Struct object) {
            return object.toMap().entrySet().stream()
                    .filter(field -> !field.getKey().equals("@lang"))
                    .flatMap(field -> texts(field.getValue(), isWanted, wanted || isWanted.test(field.getKey())));
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return elements.stream().flatMap(element -> texts(element, isWanted, wanted));
        }
        return wanted && !Conversions.isBlank(value) ? Stream.of(Values.text(value)) : Stream.empty();
    }
}
