package dev.datamapper.cli.scaffold;

import dev.datamapper.definition.Format;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a sample is to be read; what is null is found out as a run would.
 *
 * @param format with one, even a schema is read as data
 */
public record SampleOptions(
        @Nullable Format format,
        @Nullable Charset encoding,
        @Nullable String separator,
        @Nullable String sheet) {

    public static final SampleOptions NONE = new SampleOptions(null, null, null, null);

    /** The same, as lines under {@code source}. */
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (encoding != null) {
            lines.add("encoding: " + encoding.name());
        }
        if (separator != null) {
            lines.add("separator: " + YamlText.scalar(separator));
        }
        if (sheet != null) {
            lines.add("sheet: " + YamlText.scalar(sheet));
        }
        return lines;
    }
}
