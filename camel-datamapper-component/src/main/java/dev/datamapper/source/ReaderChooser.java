package dev.datamapper.source;

import dev.datamapper.definition.EnclosingLevels;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.ForeignContentCheck;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.object.JavaObjectReader;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.table.CellListReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.PathName;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the reader for an input. Each is made when it is first needed, so a format's library loads only then. */
public final class ReaderChooser {
    /**
     * A reader, and the input to give it: looking at the start of a stream replaces it.
     *
     * @param format null for Java objects
     */
    public record Choice(
            FormatReader reader, Input input, @Nullable Format format) {
        boolean has(FormatTrait trait) {
            return format != null && format.has(trait);
        }

        Choice of(Input other) {
            return new Choice(reader, other, format);
        }
    }

    private record Variant(Format format, OptionValues values) {}

    private final ReadOptions options;
    private final Limits limits;
    private final @Nullable Structure schema;
    private final Map<Format, FormatReader> byFormat = new ConcurrentHashMap<>();
    private final Map<Variant, FormatReader> forResults = new ConcurrentHashMap<>();
    private final Map<Optional<List<String>>, Selection> wholeRecords = new ConcurrentHashMap<>();
    private final FormatReader objects;
    private final FormatReader rows;
    private final boolean expectsEnclosed;

    ReaderChooser(ReadOptions options, Limits limits, @Nullable Structure schema) {
        this.options = options;
        this.limits = limits;
        this.schema = schema;
        this.objects = new JavaObjectReader(limits);
        this.rows = new CellListReader(options, limits);
        this.expectsEnclosed = options.values().has(EnclosingLevels.class);
    }

    Choice choose(Input input) throws IOException {
        Format declared = options.format();
        if (declared != Format.NONE && input.content() instanceof Input.Objects java) {
            RepeatableInputs.Peeked peeked = RepeatableInputs.peek(java.value());
            Format named = declared != null ? declared : FormatDetection.byLabels(input, options.formats());
            boolean isTable = peeked.first() instanceof List && (named == null || !named.has(FormatTrait.JSON_SYNTAX));
            return new Choice(isTable ? rows : objects, Input.ofObjects(peeked.all()), null);
        }
        if (declared != null) {
            return choice(declared, input);
        }
        FormatDetection.Detected detected = FormatDetection.detect(input, options.formats());
        Choice choice = choice(detected.format(), detected.input());
        if (expectsEnclosed && !choice.has(FormatTrait.ENCLOSED)) {
            return ofEmpty(detected.input());
        }
        return choice;
    }

    /** An empty input shows no format, so that of the options will do. Any other is refused. */
    private Choice ofEmpty(Input unrecognized) throws IOException {
        List<Format> meant = options.formats().detected().stream()
                .filter(format -> format.has(FormatTrait.ENCLOSED))
                .toList();
        if (isBlank(unrecognized)) {
            return choice(meant.get(0), Input.of(""));
        }
        throw new SourceException("the options under source are for "
                + meant.stream().map(Format::toString).collect(Collectors.joining(" or "))
                + ", but the input was not recognized as that: if it is, set source.format");
    }

    private static boolean isBlank(Input input) throws IOException {
        try (Reader text = Decoding.open(input, StandardCharsets.ISO_8859_1)) {
            int first = text.read();
            while (Character.isWhitespace(first)) {
                first = text.read();
            }
            return first < 0;
        }
    }

    private Choice choice(Format format, Input input) {
        boolean isText = format.isText();
        return new Choice(
                reader(format), isText ? ForeignContentCheck.expectingText(input, format.isTable()) : input, format);
    }

    public Choice ofObjects(Object value) {
        return new Choice(objects, Input.ofObjects(value), null);
    }

    /** A reader for another mapping's result, whose encoding comes with it. */
    public FormatReader reader(Format format, OptionValues values) {
        return forResults.computeIfAbsent(
                new Variant(format, values),
                unused -> newReader(
                        format,
                        new ReadOptions(
                                options.position(),
                                format,
                                null,
                                options.locale(),
                                options.nulls(),
                                options.namespaces(),
                                values,
                                options.formats())));
    }

    /** Streams the elements at a path, each whole; with null, selects the whole document. */
    public Selection wholeRecordsAt(@Nullable List<String> path) {
        return wholeRecords.computeIfAbsent(Optional.ofNullable(path), unused -> {
            SelectionBuilder top = new SelectionBuilder();
            SelectionBuilder place = top;
            for (String name : Objects.requireNonNullElse(path, List.<String>of())) {
                place = place.through(PathName.exactly(name));
            }
            place.whole().streaming(path == null ? Selection.NO_STREAM : 0);
            return top.build();
        });
    }

    private FormatReader reader(Format format) {
        FormatReader reader = byFormat.get(format);
        return reader != null ? reader : byFormat.computeIfAbsent(format, unused -> newReader(format, options));
    }

    private FormatReader newReader(Format format, ReadOptions own) {
        return FormatProvider.of(format).reader(schema == null ? own : own.with(Structure.class, schema), limits);
    }
}
