package dev.datamapper.cli.studio.preview;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.format.Input;
import dev.datamapper.tooling.PreviewValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a run's output, up to a size, as its files and their sheets. */
final class OutputPreview {
    private static final int KEPT_CHARACTERS = 2_000_000;
    private static final int KEPT_ROWS = 10_000;
    private static final int KEPT_FILES = 200;

    private final List<OutputPart> parts = new ArrayList<>();
    private final int shares;

    private OutputPreview(long files) {
        shares = (int) Math.max(1, Math.min(files, KEPT_FILES));
    }

    static List<OutputPart> of(Result result) throws IOException {
        OutputPreview preview = new OutputPreview(result.report().files());
        if (!result.hasFiles()) {
            String title = Objects.requireNonNullElse(
                    result.fileName(), result.format().toString());
            preview.add(title, "", result.format(), result.charset(), result.bytes()::open);
            return preview.parts;
        }
        // One target's many files must not crowd out those of the next.
        int perTarget = KEPT_FILES / Math.max(1, result.report().targets().size());
        Map<String, Integer> counts = new HashMap<>();
        for (ResultFile file : result.files()) {
            String target = Objects.requireNonNullElse(file.target(), "");
            if (counts.merge(target, 1, Integer::sum) <= perTarget) {
                String title =
                        file.name() + " · " + file.recordCount() + (file.recordCount() == 1 ? " record" : " records");
                preview.add(title, target, file.format(), file.charset(), file.bytes()::open);
            }
        }
        return preview.parts;
    }

    private void add(
            String title, String target, Format format, @Nullable Charset charset, Input.Opener<InputStream> bytes)
            throws IOException {
        if (charset != null) {
            try (Reader reader = new InputStreamReader(bytes.open(), charset)) {
                StringBuilder text = new StringBuilder();
                char[] buffer = new char[8192];
                int read = reader.read(buffer);
                for (; read >= 0 && text.length() < KEPT_CHARACTERS / shares; read = reader.read(buffer)) {
                    text.append(buffer, 0, read);
                }
                parts.add(new OutputPart(title, target, format, text.toString(), List.of(), read >= 0));
            }
        } else if (format == Format.XLSX) {
            Map<String, List<PreviewValue>> sheets =
                    PreviewValue.sheetsOf(Input.of(new Input.Bytes(bytes, null, true, null, null)), KEPT_ROWS / shares);
            boolean cut = sheets.values().stream().mapToInt(List::size).sum() >= KEPT_ROWS / shares;
            sheets.forEach(
                    (name, rows) -> parts.add(new OutputPart(title + " · " + name, target, format, null, rows, cut)));
        } else {
            parts.add(new OutputPart(
                    title, target, format, "This format is not text, so it cannot be shown.", List.of(), false));
        }
    }
}
