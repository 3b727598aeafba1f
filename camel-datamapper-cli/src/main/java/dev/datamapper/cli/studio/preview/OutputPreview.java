package dev.datamapper.cli.studio.preview;

import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Iterator;

/** Keeps the start of a run's output, or of each of its first files. */
final class OutputPreview {
    private static final int KEPT_CHARACTERS = 50_000;
    private static final int KEPT_FILES = 50;

    private final StringBuilder text = new StringBuilder();
    private boolean cut;

    private OutputPreview() {}

    static PreviewResult.WrittenPreview of(Result result) throws IOException {
        OutputPreview preview = new OutputPreview();
        if (result.hasFiles()) {
            long files = result.report().files();
            preview.addFiles(result.files().iterator(), (int) Math.min(files, KEPT_FILES));
            return new PreviewResult.WrittenPreview(result.format(), preview.text.toString(), preview.cut, files);
        }
        Charset charset = result.charset();
        if (charset != null) {
            preview.add(result.bytes().open(), charset, KEPT_CHARACTERS);
        }
        return new PreviewResult.WrittenPreview(
                result.format(), charset == null ? null : preview.text.toString(), preview.cut, null);
    }

    private void addFiles(Iterator<ResultFile> files, int count) throws IOException {
        for (int index = 0; index < count; index++) {
            ResultFile file = files.next();
            text.append(index == 0 ? "" : "\n")
                    .append("── " + file.name() + " · " + file.format() + " · " + file.recordCount())
                    .append(file.recordCount() == 1 ? " record ──\n" : " records ──\n");
            Charset charset = file.charset();
            if (charset != null && add(file.bytes().open(), charset, KEPT_CHARACTERS / count)) {
                text.append('…');
            }
            text.append(text.charAt(text.length() - 1) == '\n' ? "" : "\n");
        }
        cut |= files.hasNext();
    }

    /** @return whether there was more */
    private boolean add(InputStream bytes, Charset charset, int characters) throws IOException {
        try (Reader reader = new InputStreamReader(bytes, charset)) {
            CharBuffer start = CharBuffer.allocate(characters);
            boolean more = true;
            while (more && start.hasRemaining()) {
                more = reader.read(start) >= 0;
            }
            text.append(start.flip());
            more = reader.read() >= 0;
            cut |= more;
            return more;
        }
    }
}
