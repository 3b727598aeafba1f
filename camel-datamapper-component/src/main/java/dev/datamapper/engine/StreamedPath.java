package dev.datamapper.engine;

import dev.datamapper.conversion.Json;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A path as the parts of a mapping that gives its elements as records, one at a time.
 *
 * @param records for {@code source.records}
 * @param rest what is left to follow from each of those; empty where they are the elements
 */
record StreamedPath(String records, String rest) {
    /** The field that holds each element where there is a rest. */
    static final String ELEMENT = "element";

    /** Up to the first bracket that is no part of a name. */
    private static final Pattern NAMES = Pattern.compile("(?:`[^`]*+`|[^`\\[(.]|\\.(?!\\s*\\())++");

    private static final Pattern XML_TEXT = Pattern.compile("(?:^|\\.\\s*)[@#]");

    /** Null for an expression that needs all of its elements at once, or what stands around them. */
    static @Nullable StreamedPath of(String text, Syntax syntax) {
        Matcher names = NAMES.matcher(text);
        if (!names.lookingAt()) {
            return null;
        } else if (isTop(syntax)) {
            return new StreamedPath("", "");
        }
        if (!(syntax instanceof Syntax.Path path) || (path.start() != null && !isTop(path.start()))) {
            return null;
        }
        List<PathSegment> rest = path.segments().stream()
                .dropWhile(PathSegment.Member.class::isInstance)
                .toList();
        Syntax.Path below = new Syntax.Path(path.position(), null, rest);
        if (rest.stream().anyMatch(PathSegment.Index.class::isInstance)
                || SyntaxParts.all(below).stream().anyMatch(StreamedPath::meansOtherInRecord)) {
            return null;
        }
        Matcher beforeText = XML_TEXT.matcher(names.group());
        if (beforeText.find()) {
            // Records are elements, so an attribute is read from each.
            String elements = text.substring(0, beforeText.start());
            return elements.isEmpty() || elements.startsWith("$")
                    ? null
                    : new StreamedPath(elements, text.substring(beforeText.start()));
        }
        if (rest.isEmpty() || (rest.size() == 1 && rest.get(0) instanceof PathSegment.Filter)) {
            return new StreamedPath(text, "");
        }
        return new StreamedPath(
                rest.size() == path.segments().size() ? "" : names.group(), text.substring(names.end()));
    }

    private static boolean isTop(Syntax syntax) {
        return syntax instanceof Syntax.Variable variable
                && EnumSet.of(Syntax.Variable.Kind.THIS, Syntax.Variable.Kind.RECORD, Syntax.Variable.Kind.DOCUMENT)
                        .contains(variable.kind());
    }

    private static boolean meansOtherInRecord(Syntax syntax) {
        return syntax instanceof Syntax.Parent
                || (syntax instanceof Syntax.Variable variable
                        && variable.kind() != Syntax.Variable.Kind.THIS
                        && variable.kind() != Syntax.Variable.Kind.DOCUMENT);
    }

    /** The sections of the mapping, for a source that has these further options. */
    String yaml(String options) {
        String source =
                "source: {" + (records.isEmpty() ? "" : "records: " + Json.write(records) + ", ") + options + "}";
        return rest.isEmpty()
                ? source
                : "%s, steps: [{flatten: %s, as: %3$s}, {map: {%3$s: %3$s}}]"
                        .formatted(source, Json.write("$this" + rest), ELEMENT);
    }
}
