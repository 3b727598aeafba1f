package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the validators' messages fit for ours. */
final class SchemaMessages {
    static final int MAX_LENGTH = 400;

    /** The number of the rule in the standard, and the namespace in front of each name. */
    private static final Pattern CLUTTER = Pattern.compile("^[a-z][\\w.-]+(?<=[-.]\\w{1,30}): |\"[^\"\\s]*\":");

    /** Up to the last words that may follow a value, since the value may hold them too. */
    private static final Pattern XSD_VALUE = Pattern.compile(
            "(^|[Vv]alue )'(.*)'(?= (?:is not (?:a |facet-)valid|with length|has \\d|of (?:element|attribute) '))",
            Pattern.DOTALL);

    /** Only a value in quotes is known for data, and hidden where it is sensitive. */
    private static final Pattern DUPLICATE_VALUE =
            Pattern.compile("(?<= value )\\[(.*)](?= declared )", Pattern.DOTALL);

    private SchemaMessages() {}

    static String plain(String message) {
        String quoted = DUPLICATE_VALUE
                .matcher(message)
                .replaceFirst(value -> Matcher.quoteReplacement(Wording.quote(value.group(1))));
        String shorter = XSD_VALUE
                .matcher(CLUTTER.matcher(quoted).replaceAll(""))
                .replaceFirst(value -> Matcher.quoteReplacement(value.group(1) + Wording.quote(value.group(2))));
        return Wording.shorten(
                shorter.endsWith(".") ? shorter.substring(0, shorter.length() - 1) : shorter, MAX_LENGTH);
    }

    /** Names and positions as a path. */
    static String place(List<?> steps) {
        String place = steps.stream()
                .map(step -> step instanceof Number ? "[" + step + "]" : "." + step)
                .collect(Collectors.joining());
        return place.startsWith(".") ? place.substring(1) : place;
    }

    /** @param path empty for the document itself */
    static ValueException violation(Resource schema, String path, String cause, long line) {
        return new ValueException("the data does not fit " + schema.fileName()
                + (path.isEmpty() ? "" : " at " + Wording.shorten(path, MAX_LENGTH)) + ": " + plain(cause) + " (line "
                + line + ")");
    }
}
