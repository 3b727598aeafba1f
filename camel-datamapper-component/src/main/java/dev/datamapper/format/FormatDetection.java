package dev.datamapper.format;

import dev.datamapper.definition.Format;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells an input's format by its content type, else its file name, else its first character. */
public final class FormatDetection {
    private static final int MAX_LEADING_SPACE = 65_536;
    private static final Map<String, Format> BY_EXTENSION = Map.of(
            "json",
            Format.JSON,
            "jsonl",
            Format.JSONL,
            "ndjson",
            Format.JSONL,
            "xml",
            Format.XML,
            "csv",
            Format.CSV,
            "tsv",
            Format.CSV,
            "xlsx",
            Format.XLSX,
            "xlsm",
            Format.XLSX,
            "xls",
            Format.XLSX);

    /** @param input to be read in place of the one that was looked at */
    public record Detected(Format format, Input input) {}

    @FunctionalInterface
    private interface Units {
        int next() throws IOException;
    }

    private FormatDetection() {}

    /** For bytes or text. */
    public static Detected detect(Input input) throws IOException {
        Format labelled = byLabels(input);
        if (labelled != null) {
            return new Detected(labelled, input);
        }
        if (input.content() instanceof Input.Text text) {
            if (text.repeatable()) {
                try (Reader reader = text.opener().open()) {
                    return new Detected(byStart(reader::read), input);
                }
            }
            Reader reader = new BufferedReader(text.opener().open());
            reader.mark(MAX_LEADING_SPACE + 4);
            Format format = byStart(reader::read);
            reader.reset();
            return new Detected(format, input.with(new Input.Text(() -> reader, false)));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        if (bytes.repeatable()) {
            try (InputStream stream = bytes.opener().open()) {
                return new Detected(byStart(stream::read), input);
            }
        }
        InputStream stream = new BufferedInputStream(bytes.opener().open());
        stream.mark(MAX_LEADING_SPACE + 4);
        Format format = byStart(stream::read);
        stream.reset();
        return new Detected(format, input.with(new Input.Bytes(() -> stream, bytes.charset(), false, null, null)));
    }

    /** The format that the content type or the file name stands for; null when neither says. */
    public static @Nullable Format byLabels(Input input) {
        Format format = input.contentType() == null ? null : byContentType(input.contentType());
        String name = input.fileName();
        return format != null || name == null
                ? format
                : BY_EXTENSION.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    private static @Nullable Format byContentType(String contentType) {
        int parameters = contentType.indexOf(';');
        String type = (parameters < 0 ? contentType : contentType.substring(0, parameters))
                .strip()
                .toLowerCase(Locale.ROOT);
        if (type.endsWith("ndjson") || type.endsWith("jsonl") || type.endsWith("jsonlines")) {
            return Format.JSONL;
        } else if (type.endsWith("json")) {
            return Format.JSON;
        } else if (type.endsWith("xml")) {
            return Format.XML;
        } else if (type.endsWith("csv") || type.endsWith("separated-values")) {
            return Format.CSV;
        }
        return type.contains("spreadsheetml") ? Format.XLSX : null;
    }

    /** Passes over white space, byte order marks and the zero bytes of UTF-16. */
    private static Format byStart(Units units) throws IOException {
        int unit = units.next();
        if (unit == 'P') {
            return units.next() == 'K' && units.next() == 3 ? Format.XLSX : Format.CSV;
        }
        for (int passed = 0;
                passed < MAX_LEADING_SPACE
                        && unit >= 0
                        && "\0 \t\r\n\uFEFF\u00EF\u00BB\u00BF\u00FE\u00FF".indexOf(unit) >= 0;
                passed++) {
            unit = units.next();
        }
        return unit == '{' || unit == '[' ? Format.JSON : unit == '<' ? Format.XML : Format.CSV;
    }
}
