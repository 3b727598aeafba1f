package dev.datamapper.source;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ForeignContent;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.json.JsonFormatReader;
import dev.datamapper.format.json.JsonLinesFormatReader;
import dev.datamapper.format.object.JavaObjectReader;
import dev.datamapper.format.registry.Formats;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.table.CellListReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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
        Choice of(Input other) {
            return new Choice(reader, other, format);
        }
    }

    private record Variant(Format format, ReadOptions.Table table, boolean namesAreColumns) {}

    private final ReadOptions options;
    private final Limits limits;
    private final @Nullable Structure schema;
    private final Map<Format, FormatReader> byFormat = new ConcurrentHashMap<>();
    private final Map<Variant, FormatReader> forResults = new ConcurrentHashMap<>();
    private final Map<Optional<List<String>>, Selection> wholeRecords = new ConcurrentHashMap<>();
    private final FormatReader objects;
    private final FormatReader rows;

    ReaderChooser(ReadOptions options, Limits limits, @Nullable Structure schema) {
        this.options = options;
        this.limits = limits;
        this.schema = schema;
        this.objects = new JavaObjectReader(limits);
        this.rows = new CellListReader(options, limits);
    }

    Choice choose(Input input) throws IOException {
        Format declared = options.format();
        if (declared != Format.NONE && input.content() instanceof Input.Objects java) {
            RepeatableInputs.Peeked peeked = RepeatableInputs.peek(java.value());
            Format named = declared != null ? declared : FormatDetection.byLabels(input);
            boolean isTable = peeked.first() instanceof List && named != Format.JSON && named != Format.JSONL;
            return new Choice(isTable ? rows : objects, Input.ofObjects(peeked.all()), null);
        }
        if (declared != null) {
            return choice(declared, input);
        }
        FormatDetection.Detected detected = FormatDetection.detect(input);
        return choice(detected.format(), detected.input());
    }

    private Choice choice(Format format, Input input) {
        boolean isText = format != Format.NONE && format != Format.XLSX;
        return new Choice(
                reader(format), isText ? ForeignContent.expectingText(input, format.isTable()) : input, format);
    }

    public Choice ofObjects(Object value) {
        return new Choice(objects, Input.ofObjects(value), null);
    }

    /** A reader for another mapping's result, whose encoding comes with it. */
    public FormatReader reader(Format format, ReadOptions.Table table, boolean namesAreColumns) {
        return forResults.computeIfAbsent(new Variant(format, table, namesAreColumns), unused -> {
            ReadOptions own = new ReadOptions(
                    options.position(),
                    format,
                    null,
                    options.locale(),
                    options.nulls(),
                    options.namespaces(),
                    options.lists(),
                    table);
            Key.Matching matching = namesAreColumns ? Key.Matching.COLUMN : Key.Matching.ANY_CASE;
            return switch (format) {
                case JSON -> new JsonFormatReader(own, limits, matching);
                case JSONL -> new JsonLinesFormatReader(own, limits, matching);
                default -> Formats.reader(format, own, limits, schema);
            };
        });
    }

    /** Streams the elements at a path, each whole; with null, selects the whole document. */
    public Selection wholeRecordsAt(@Nullable List<String> path) {
        return wholeRecords.computeIfAbsent(Optional.ofNullable(path), unused -> {
            SelectionBuilder top = new SelectionBuilder();
            SelectionBuilder place = top;
            for (String name : Objects.requireNonNullElse(path, List.<String>of())) {
                place = place.through(Name.exactly(name));
            }
            place.whole().streaming(path == null ? Selection.NO_STREAM : 0);
            return top.build();
        });
    }

    private FormatReader reader(Format format) {
        FormatReader reader = byFormat.get(format);
        return reader != null
                ? reader
                : byFormat.computeIfAbsent(format, unused -> Formats.reader(format, options, limits, schema));
    }
}
