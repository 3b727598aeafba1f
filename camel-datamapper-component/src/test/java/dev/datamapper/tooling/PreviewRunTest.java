package dev.datamapper.tooling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewRunTest {
    private final FirstPassMemo memo = new FirstPassMemo();
    private final AtomicInteger passes = new AtomicInteger();
    private String json = """
            {"Batch": [{"Entry": [{"Id": 1}], "No": "a"}, {"Entry": [{"Id": 2}, {"Id": 3}], "No": "b"}], "End": {"Count": 3, "By": "x"}}""";

    @TempDir
    Path folder;

    @Test
    void passesOverTheWholeInputOnlyWhenOtherPathsAreRead() throws IOException {
        assertThat(preview("steps: [{map: {No: $parent.No, Of: $document.End.Count}}]", 2))
                .isEqualTo("[{\"No\":\"a\",\"Of\":3},{\"No\":\"b\",\"Of\":3}]");
        assertThat(passes.getAndSet(0)).isEqualTo(2);

        assertThat(preview("steps: [{map: {Rest: $document.End.Count - Id, No: upper($parent.No)}}]", 2))
                .isEqualTo("[{\"Rest\":2,\"No\":\"A\"},{\"Rest\":1,\"No\":\"B\"}]");
        assertThat(passes.getAndSet(0)).isEqualTo(1);

        assertThat(preview("steps: [{map: {By: $document.End.By}}]", 1)).isEqualTo("[{\"By\":\"x\"}]");
        assertThat(passes.get()).isEqualTo(2);
    }

    @Test
    void givesTheDocumentToATrailerOfAPartialRun() throws IOException {
        assertThat(preview("target: {records: Rows, trailer: {By: $document.End.By}}", 1))
                .isEqualTo("{\"Rows\":[{\"Id\":1}],\"By\":\"x\"}");
    }

    @Test
    void endsThePreviewWithTheLastParentThatItKept() throws IOException {
        json = "{\"Batch\": [" + "{\"Entry\": [], \"No\": \"empty\"},".repeat(FirstPassMemo.MAX_PARENTS - 1)
                + "{\"Entry\": [{}], \"No\": \"kept\"}, {\"Entry\": [{}], \"No\": \"beyond\"}]}";
        assertThat(preview("steps: [{map: {No: $parent.No}}]", 5)).isEqualTo("[{\"No\":\"kept\"}]");
    }

    @Test
    void hidesSensitiveValuesAfterEachStep() throws IOException {
        Path file = Files.writeString(
                folder.resolve("pay.yaml"), "{source: {sensitive: Ssn}, steps: [{map: {Id: Id, Key: lower(Ssn)}}]}");
        List<String> shown = new ArrayList<>();

        new PreviewRun((step, record) -> shown.add(record.json()))
                .hidingSensitive()
                .run(Mapping.load(Resource.of(file), new LoadOptions()), new Request(Input.of("Id,Ssn\n1,QUILL")))
                .close();

        assertThat(shown).containsExactly("{\"Id\":\"1\",\"Ssn\":\"***\"}", "{\"Id\":\"1\",\"Key\":\"***\"}");
    }

    private String preview(String yaml, int records) throws IOException {
        Path file = Files.writeString(
                folder.resolve("preview.yaml"), "source: {format: json, records: Batch.Entry}\n" + yaml);
        Input.Opener<InputStream> counted = () -> {
            passes.incrementAndGet();
            return new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8));
        };
        Request request = new Request(Input.of(new Input.Bytes(counted, null, true, null, null)));
        PreviewRun preview =
                new PreviewRun((step, record) -> {}).maxRecords(records).remembering(memo);
        try (Result result = preview.run(Mapping.load(Resource.of(file), new LoadOptions()), request)) {
            assertThat(preview.stoppedEarly()).isTrue();
            return new String(result.bytes().toByteArray(), StandardCharsets.UTF_8).strip();
        }
    }
}
