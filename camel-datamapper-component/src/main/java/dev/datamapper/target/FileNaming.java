package dev.datamapper.target;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.definition.FieldOrigin;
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
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Names a target's files, so that no data can place one outside the folder, or hide it there. */
final class FileNaming {

    /** Some file system refuses each of these, or takes it for the end of a folder's name. */
    private static final String SPECIAL = "/\\:*?\"<>|";

    private static final Pattern LEAVES_FOLDER =
            Pattern.compile("^[/\\\\]|^[A-Za-z]:[/\\\\]|(?:^|[/\\\\])\\.\\.\\s*(?:[/\\\\]|$)");
    private static final int MAX_BYTES = 255;

    /**
     * An operand of the {@code ||} that makes the name.
     *
     * @param literals the text that it holds itself. Only that can bring special characters into it
     */
    private record Piece(String literals, boolean isFixed) {
        static Piece of(Syntax operand) {
            return new Piece(
                    SyntaxParts.all(operand).stream()
                            .map(part -> part instanceof Syntax.Literal literal ? Values.text(literal.value()) : "")
                            .collect(Collectors.joining()),
                    operand instanceof Syntax.Literal);
        }

        /** A slash in a key makes no folder, even where this piece makes others. */
        String harmless(String text, List<String> keys) {
            String result = text;
            for (String key : isFixed ? List.<String>of() : keys) {
                result = result.replace(key, withoutSpecials(key, ""));
            }
            return withoutSpecials(result, literals);
        }
    }

    private final @Nullable GroupFields summary;
    private final @Nullable String targetName;
    private final @Nullable FileSplit split;
    private final Position position;
    private final String extension;

    private final List<Piece> pieces;

    /**
     * @param summary the compiled {@link #fields}, if there are any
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
        this.pieces = written == null
                ? List.of(new Piece("", true))
                : operands(written).stream().map(Piece::of).toList();
    }

    /** The pieces of a {@code fileName} are computed apart, so that a slash of one is not taken for that of another. */
    static List<FieldDefinition> fields(@Nullable Syntax written) {
        List<Syntax> operands = written == null ? List.of() : operands(written);
        return IntStream.range(0, operands.size())
                .mapToObj(i -> new FieldDefinition(
                        operands.get(i).position(),
                        operands.size() == 1 ? "fileName" : "fileName, piece " + (i + 1),
                        false,
                        new FieldOrigin.From(operands.get(i)),
                        null,
                        FieldOptions.NONE))
                .toList();
    }

    private static List<Syntax> operands(Syntax written) {
        return written instanceof Syntax.Concatenation joined
                ? joined.operands().stream()
                        .flatMap(operand -> operands(operand).stream())
                        .toList()
                : List.of(written);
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
        List<String> texts = computed == null
                ? List.of(usualName(key, CurrentFile.of(run).part()))
                : IntStream.range(0, pieces.size())
                        .mapToObj(i -> textOf(computed.get(i)))
                        .toList();
        List<String> keys = Values.elements(key).stream().map(Values::text).toList();
        String name = String.join("", texts);
        if (leavesFolder(name)) {
            throw fault(name, "would leave the folder");
        } else if (keys.stream().anyMatch(part -> leavesFolder(part) && name.contains(part))) {
            throw fault(name, "has a key that would leave the folder");
        }
        String harmless = IntStream.range(0, texts.size())
                .mapToObj(i -> pieces.get(i).harmless(texts.get(i), keys))
                .collect(Collectors.joining());
        return Arrays.stream(harmless.split("/", -1))
                .map(segment -> checked(name, visible(segment, keys)))
                .collect(Collectors.joining("/"));
    }

    private static boolean leavesFolder(String name) {
        return LEAVES_FOLDER.matcher(name).find();
    }

    /** A consumer passes over a file whose name starts with a dot. */
    private String visible(String segment, List<String> keys) {
        if (split == null || split.by().isEmpty() || !(segment.isEmpty() || segment.startsWith("."))) {
            return segment;
        } else if (keys.stream()
                .anyMatch(part -> part.startsWith(".") && segment.startsWith(withoutSpecials(part, "")))) {
            return "_" + segment.substring(1);
        }
        return keys.isEmpty() || keys.contains("") ? OutputKey.label(null) + segment : segment;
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

    private static String withoutSpecials(String text, String allowed) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            if (Character.isISOControl(c) || (SPECIAL.indexOf(c) >= 0 && allowed.indexOf(c) < 0)) {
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
