package dev.datamapper.engine;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.Input;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.object.ObjectSourceReader;
import dev.datamapper.format.registry.Formats;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.table.RowsSourceReader;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Picks the reader for an input. Each is made when it is first needed, so a format's library loads only then. */
final class SourceReaders {
    /**
     * A reader, and the input to give it: looking at the start of a stream replaces it.
     *
     * @param format null for Java objects
     */
    record Choice(
            SourceReader reader, Input input, @Nullable Format format) {}

    private final ReadOptions options;
    private final Limits limits;
    private final @Nullable Structure schema;
    private final Map<Format, SourceReader> byFormat = new ConcurrentHashMap<>();
    private final SourceReader objects;
    private final SourceReader rows;

    SourceReaders(ReadOptions options, Limits limits, @Nullable Structure schema) {
        this.options = options;
        this.limits = limits;
        this.schema = schema;
        this.objects = new ObjectSourceReader(limits);
        this.rows = new RowsSourceReader(options, limits);
    }

    Choice choose(Input input) throws IOException {
        Format declared = options.format();
        if (declared != Format.NONE && input.content() instanceof Input.Objects java) {
            Inputs.Peeked peeked = Inputs.peek(java.value());
            Format named = declared != null ? declared : FormatDetection.byLabels(input);
            boolean isTable = peeked.first() instanceof List && named != Format.JSON && named != Format.JSONL;
            return new Choice(isTable ? rows : objects, Input.ofObjects(peeked.all()), null);
        }
        if (declared != null) {
            return new Choice(reader(declared), input, declared);
        }
        FormatDetection.Detected detected = FormatDetection.detect(input);
        return new Choice(reader(detected.format()), detected.input(), detected.format());
    }

    private SourceReader reader(Format format) {
        SourceReader reader = byFormat.get(format);
        return reader != null
                ? reader
                : byFormat.computeIfAbsent(format, unused -> Formats.reader(format, options, limits, schema));
    }
}
