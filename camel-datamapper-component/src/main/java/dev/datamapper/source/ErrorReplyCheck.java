package dev.datamapper.source;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a server's error message from a feed without records. */
final class ErrorReplyCheck {
    private static final Pattern ERROR_NAME = Pattern.compile("(?i)errors?|fault|exception");

    /** Not {@code ErrorLog} or {@code ImportErrors}, which hold records. */
    private static final Pattern REPLY_ROOT = Pattern.compile("(?i)(error|fault|exception)[-_]?(response|reply)");

    private static final Pattern ROOT_OF_ONE_ERROR = Pattern.compile(".*(Error|Fault|Exception)(Response|Message)?");
    private static final Pattern ERROR_FIELD =
            Pattern.compile("(?i)@?(errors?|fault|exception|error[-_]?(message|msg))");
    private static final Pattern STATUS_FIELD = Pattern.compile("(?i)@?(status|result)");
    private static final Pattern SUCCESS_FIELD = Pattern.compile("(?i)@?(ok|(is_?)?success)");
    private static final Pattern WRAPPER = Pattern.compile("(?i)body|.*(response|reply|result)");
    private static final Pattern REASON_NAME =
            Pattern.compile("(?i)@?(faultstring|reason|.*message|msg|title|description)");
    private static final Pattern NO_ERROR = Pattern.compile(
            "(?i)0+|200|false|no?|none|null|ok|success(ful)?|no[ _]?(errors?|data|records?|results?)( found)?\\.?");

    /** These say how an element is written, not what it holds. */
    private static final Set<String> MARKUP = Set.of("@lang", "@nil", "@type");

    private static final int MAX_REASON = 300;

    private ErrorReplyCheck() {}

    /**
     * What a reply of this kind says went wrong; null when it is no error reply, or one that the mapping is written to read.
     *
     * @param root the name of an XML root element; empty in other formats
     * @param document null when it is too large to look at
     * @param isRead tells the names that the mapping reads somewhere
     */
    static @Nullable String describe(String root, @Nullable Object document, Predicate<String> isRead) {
        Object fault = root.equals("Envelope") ? field(field(document, "Body"), "Fault") : null;
        if (fault != null) {
            return isRead.test("Fault") ? null : "a SOAP Fault" + reason(fault);
        }
        boolean listsErrors = root.equalsIgnoreCase("Errors") && isRead.test("Error");
        if ((ERROR_NAME.matcher(root).matches() && !listsErrors) || root.equalsIgnoreCase("html")) {
            return "an error reply, <" + root + ">" + reason(document);
        }
        return Values.isText(Values.plain(document)) && !Conversions.isBlank(document)
                ? "a reply that holds only text" + reason(document)
                : null;
    }

    /**
     * The same for a document that looks like a feed, and gave no record.
     *
     * @param hasRecordList whether the place of the records is there, so that a stated success makes an error a remark
     * @param isRead tells the names that the mapping reads outside the records
     */
    static @Nullable String describeEmptyFeed(
            String root, @Nullable Object document, boolean hasRecordList, Predicate<String> isRead) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        addOuterFields(document, fields);
        String reason = namedReason(Struct.of(fields));
        List<String> signs = fields.keySet().stream()
                .filter(name -> ERROR_FIELD.matcher(name).matches()
                        ? saysAnything(fields.get(name))
                        : states(name, fields.get(name), "false", reason.isEmpty() ? "error" : "error|fail(ed|ure)?"))
                .toList();
        if (REPLY_ROOT.matcher(root).matches()
                || (ROOT_OF_ONE_ERROR.matcher(root).matches() && !reason.isEmpty())) {
            return fields.keySet().stream().anyMatch(isRead)
                    ? null
                    : "an error reply, <" + root + ">" + reason(document);
        }
        boolean succeeded = hasRecordList
                && fields.keySet().stream().anyMatch(name -> states(name, fields.get(name), "true", "ok|success"));
        if (signs.isEmpty() || succeeded || signs.stream().anyMatch(isRead)) {
            return null;
        }
        String name = signs.stream()
                .filter(ERROR_FIELD.asMatchPredicate())
                .findFirst()
                .orElse(signs.get(0));
        Object value = fields.get(name);
        return ERROR_FIELD.matcher(name).matches() && !text(value).equals("true")
                ? "an error reply, with " + name + reason(value)
                : "an error reply, with " + name + " = " + text(value) + quoted(reason);
    }

    /** The fields at the top, and those of the elements that only wrap the reply. */
    private static void addOuterFields(@Nullable Object value, Map<String, @Nullable Object> fields) {
        if (value instanceof Struct object) {
            object.toMap().forEach((name, field) -> {
                if (WRAPPER.matcher(name).matches() && Values.plain(field) instanceof Struct) {
                    addOuterFields(field, fields);
                } else {
                    fields.putIfAbsent(name, field);
                }
            });
        }
    }

    private static boolean states(String name, @Nullable Object value, String success, String status) {
        return SUCCESS_FIELD.matcher(name).matches()
                ? text(value).equals(success)
                : STATUS_FIELD.matcher(name).matches() && text(value).matches(status);
    }

    private static String text(@Nullable Object value) {
        Object plain = Values.plain(value);
        return Values.isText(plain) || plain instanceof Boolean
                ? Values.text(plain).strip().toLowerCase(Locale.ROOT)
                : "";
    }

    private static @Nullable Object field(@Nullable Object parent, String name) {
        return parent instanceof Struct object ? object.toMap().get(name) : null;
    }

    private static boolean saysAnything(@Nullable Object value) {
        return texts(value, name -> true, true)
                .anyMatch(text -> !NO_ERROR.matcher(text.strip()).matches());
    }

    private static String reason(@Nullable Object error) {
        String named = namedReason(error);
        return quoted(named.isEmpty() ? texts(error, name -> true, true).collect(Collectors.joining(", ")) : named);
    }

    private static String namedReason(@Nullable Object error) {
        return texts(error, REASON_NAME.asMatchPredicate(), false).collect(Collectors.joining(", "));
    }

    private static String quoted(String reason) {
        return reason.isEmpty() ? "" : ": '" + Wording.shorten(reason, MAX_REASON) + "'";
    }

    /** The texts at or below the wanted names. */
    private static Stream<String> texts(@Nullable Object value, Predicate<String> isWanted, boolean wanted) {
        if (value instanceof Struct object) {
            return object.toMap().entrySet().stream()
                    .filter(field -> !MARKUP.contains(field.getKey()))
                    .flatMap(field -> texts(field.getValue(), isWanted, wanted || isWanted.test(field.getKey())));
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return elements.stream().flatMap(element -> texts(element, isWanted, wanted));
        }
        return wanted && !Conversions.isBlank(value) ? Stream.of(Values.text(value)) : Stream.empty();
    }
}
