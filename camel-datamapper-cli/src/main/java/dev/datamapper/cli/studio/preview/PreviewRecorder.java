package dev.datamapper.cli.studio.preview;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.Spool;
import dev.datamapper.tooling.FirstPassMemo;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RecordObserver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a mapping and keeps the start of everything that it gives. Nothing that it changes is saved. */
final class PreviewRecorder implements RecordObserver {
    private static final int KEPT_REJECTS = 50;

    private static final int MAX_RECORDS = 1_000_000;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final List<List<PreviewValue>> seen = new ArrayList<>();
    private long records;

    private PreviewRecorder() {}

    static PreviewResult of(Mapping mapping, Request request, int maxRecords, FirstPassMemo memo) {
        PreviewRecorder run = new PreviewRecorder();
        PreviewRun preview = new PreviewRun(run).maxRecords(maxRecords).remembering(memo);
        try (Result result = preview.run(mapping, request.rejects(RejectLimit.UNLIMITED))) {
            return new PreviewResult(
                    run.seen,
                    result.report(),
                    preview.stoppedEarly(),
                    OutputPreview.of(result),
                    rejects(result.rejects()),
                    null);
        } catch (DataMapperException | IOException e) {
            return new PreviewResult(run.seen, null, false, null, List.of(), e.getMessage());
        }
    }

    @Override
    public void saw(int step, PreviewValue record) {
        if (++records > MAX_RECORDS) {
            throw new DataMapperException(
                    "The steps make more than a million records of the sample, too many for a preview.");
        }
        while (seen.size() <= step) {
            seen.add(new ArrayList<>());
        }
        if (seen.get(step).size() < PreviewSize.MAX_RECORDS) {
            seen.get(step).add(record);
        }
    }

    private static List<PreviewValue> rejects(@Nullable Spool rejects) throws IOException {
        List<PreviewValue> first = new ArrayList<>();
        if (rejects != null) {
            try (JsonParser list = JSON.createParser(rejects.open())) {
                list.nextToken();
                while (first.size() < KEPT_REJECTS && list.nextToken() == JsonToken.START_OBJECT) {
                    first.add(PreviewValue.parse(JSON.readTree(list).toString()));
                }
            }
        }
        return first;
    }
}
