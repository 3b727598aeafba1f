package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FileSplit;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.expression.CurrentFile;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.field.GroupFields;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names a target's files, so that no data can place one outside the folder, or hide it there. */
final class FileNaming {
    static final String FIELD = "fileName";

    /** Some file system refuses each of these, or takes it for the end of a folder's name. */
    private static final String SPECIAL = "/\\:*?\"<>|";

    private static final Pattern LEAVES_FOLDER =
            Pattern.compile("^[/\\\\]|^[A-Za-z]:[/\\\\]|(?:^|[/\\\\])\\.\\.\\s*(?:[/\\\\]|$)");
    private static final int MAX_BYTES = 255;

    private final @Nullable GroupFields summary;
    private final @Nullable String targetName;
    private final @Nullable FileSplit split;
    private final Position position;
    private final String extension;

    /** The text that the expression itself holds. Only that can bring special characters into a name. */
    private final List<String> literals;

    /**
     * @param summary the compiled {@code fileName}, if there is one
     * @param targetName null for the only target of a mapping
     */
    FileNaming(TargetDefinition target, @Nullable GroupFields summary, @Nullable String targetName, Format format) {
        Syntax written = target.fileName();
        this.summary = summary;
        this.targetName = targetName;
        this.split = target.split();
        this.extension = format.extension();
        this.position = written != null
                ? written.position()
                : split != null ? split.position() : target.options().position();
        this.literals = written == null
                ? List.of()
                : SyntaxParts.all(written).stream()
                        .map(part -> part instanceof Syntax.Literal literal ? Values.text(literal.value()) : "")
                        .toList();
    }

    /** For a target that names its files itself. */
    static void refuseHeader(List<FieldDefinition> headers, ExpressionCompiler compiler) {
        headers.stream()
                .filter(field -> field.name().equalsIgnoreCase("CamelFileName"))
                .forEach(field -> compiler.problem(
                        field.position(), "the files are named by the target's fileName: move this there"));
    }

    @Nullable
    GroupFields summary() {
        return summary;
    }

    String name(OutputTotals totals, RunContext run) {
        Object key = split == null ? null : CurrentFile.of(run).key();
        Struct computed = totals.result(summary);
        String name = computed == null ? usualName(key, CurrentFile.of(run).part()) : textOf(computed.get(0));
        if (LEAVES_FOLDER.matcher(name).find()) {
            throw fault(name, "would leave the folder");
        }
        for (Object part : Values.elements(key)) {
            // A slash in a key makes no folder, even where the expression makes others.
            String text = Values.text(part);
            if (LEAVES_FOLDER.matcher(text).find() && name.contains(text)) {
                throw fault(name, "has a key that would leave the folder");
            }
            name = name.replace(text, harmless(text, List.of()));
        }
        List<String> segments = new ArrayList<>();
        for (String segment : harmless(name, literals).split("/", -1)) {
            segments.add(checked(name, visible(segment, key)));
        }
        return String.join("/", segments);
    }

    /** A consumer passes over a file whose name starts with a dot. */
    private String visible(String segment, @Nullable Object key) {
        if (split == null || split.by().isEmpty() || !(segment.isEmpty() || segment.startsWith("."))) {
            return segment;
        }
        List<String> parts = key == null
                ? List.of("")
                : Values.elements(key).stream().map(Values::text).toList();
        if (parts.stream().anyMatch(part -> part.startsWith(".") && segment.startsWith(part))) {
            return "_" + segment.substring(1);
        }
        return parts.isEmpty() || parts.contains("") ? OutputKey.label(null) + segment : segment;
    }

    private String usualName(@Nullable Object key, long part) {
        List<String> words = new ArrayList<>();
        if (targetName != null) {
            words.add(targetName);
        }
        if (split != null && !split.by().isEmpty()) {
            words.add(OutputKey.label(key));
        }
        if (split != null && split.hasParts()) {
            words.add(words.isEmpty() ? "part-" + part : Long.toString(part));
        }
        return String.join("-", words) + "." + extension;
    }

    private String textOf(@Nullable Object value) {
        if (Values.asList(value) != null || (value instanceof Struct && !Values.isText(Values.unmarked(value)))) {
            throw new ValueException("a file's name must be one text, not " + Values.describe(value)).at(position);
        }
        return Values.text(value);
    }

    private static String harmless(String text, List<String> literals) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            if (Character.isISOControl(c)
                    || (SPECIAL.indexOf(c) >= 0 && literals.stream().noneMatch(own -> own.indexOf(c) >= 0))) {
                characters[i] = '_';
            }
        }
        return new String(characters);
    }

    private String checked(String name, String segment) {

        if (segment.isBlank() || segment.startsWith(".")) {
            throw fault(
                    name, "has a part that is empty or starts with a dot: give an empty value a default with coalesce");
        } else if (segment.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw fault(name, "is longer than the limit of " + MAX_BYTES + " bytes: shorten it in fileName");
        }
        return segment;
    }

    private ValueException fault(String name, String reason) {
        return new ValueException("the file name " + Wording.quote(name) + " " + reason).at(position);
    }
}
