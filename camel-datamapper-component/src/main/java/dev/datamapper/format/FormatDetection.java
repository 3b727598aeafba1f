package dev.datamapper.format;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells an input's format by its content type, else its file name, else its start. What no format claims is CSV. */
public final class FormatDetection {
    /** @param input to be read in place of the one that was looked at */
    public record Detected(Format format, Input input) {}

    private FormatDetection() {}

    /** For bytes or text. */
    public static Detected detect(Input input, FormatCatalog formats) throws IOException {
        Format labelled = byLabels(input, formats);
        if (labelled != null) {
            return new Detected(labelled, input);
        }
        if (input.content() instanceof Input.Text text) {
            if (text.repeatable()) {
                try (Reader reader = text.opener().open()) {
                    return new Detected(byStart(reader::read, formats), input);
                }
            }
            Reader reader = new BufferedReader(text.opener().open());
            reader.mark(InputPrefix.MAX_LENGTH + 1);
            Format format = byStart(reader::read, formats);
            reader.reset();
            return new Detected(format, input.with(new Input.Text(() -> reader, false)));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        if (bytes.repeatable()) {
            try (InputStream stream = bytes.opener().open()) {
                return new Detected(byStart(stream::read, formats), input);
            }
        }
        InputStream stream = new BufferedInputStream(bytes.opener().open());
        stream.mark(InputPrefix.MAX_LENGTH + 1);
        Format format = byStart(stream::read, formats);
        stream.reset();
        return new Detected(format, input.with(new Input.Bytes(() -> stream, bytes.charset(), false, null, null)));
    }

    /** The format that the content type or the file name stands for; null when neither says. */
    public static @Nullable Format byLabels(Input input, FormatCatalog formats) {
        Format format = input.contentType() == null ? null : byContentType(input.contentType(), formats);
        return format != null || input.fileName() == null ? format : byFileName(input.fileName(), formats);
    }

    private static @Nullable Format byContentType(String contentType, FormatCatalog formats) {
        int parameters = contentType.indexOf(';');
        String type = (parameters < 0 ? contentType : contentType.substring(0, parameters))
                .strip()
                .toLowerCase(Locale.ROOT);
        for (Format format : formats.detected()) {
            if (FormatProvider.of(format).recognizesContentType(type)) {
                return format;
            }
        }
        return null;
    }

    private static @Nullable Format byFileName(String name, FormatCatalog formats) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        for (Format format : formats.detected()) {
            if (FormatProvider.of(format).recognizesExtension(extension)) {
                return format;
            }
        }
        return null;
    }

    private static Format byStart(InputPrefix.Units units, FormatCatalog formats) throws IOException {
        InputPrefix start = new InputPrefix(units);
        for (Format format : formats.detected()) {
            if (FormatProvider.of(format).recognizesStart(start)) {
                return format;
            }
        }
        return Format.CSV;
    }
}
