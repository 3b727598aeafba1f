package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import dev.datamapper.benchmark.contender.FileJob;
import dev.datamapper.benchmark.contender.InMemoryJob;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.Measurement;
import dev.datamapper.benchmark.measure.TimeBox;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** One contender on one workload. It maps the inputs in rotation and leaves the last output of each. */
record WorkloadTrial(
        Contender contender, Workload workload, Mode mode, List<File> inputs, List<File> outputs, TimeBox box)
        implements ForkedTrial<Measurement> {
    enum Mode {
        LARGE,
        FILES,
        SMALL
    }

    @Override
    public Measurement run() throws Exception {
        if (mode == Mode.FILES) {
            FileJob job = contender.fileJob(workload);
            return box.measure(() -> job.map(inputs.get(0), outputs.get(0)));
        }
        InMemoryJob job = contender.job(workload, mode == Mode.SMALL);
        List<byte[]> messages = new ArrayList<>();
        for (File input : inputs) {
            messages.add(Files.readAllBytes(input.toPath()));
        }
        ThreadLocal<byte[][]> ownResults = ThreadLocal.withInitial(() -> new byte[messages.size()][]);
        AtomicReference<byte[][]> lastResults = new AtomicReference<>();
        Measurement rotation = box.measure(
                () -> {
                    byte[][] results = ownResults.get();
                    for (int index = 0; index < results.length; index++) {
                        results[index] = job.map(messages.get(index));
                    }
                    lastResults.set(results);
                },
                contender.senders());
        for (int index = 0; index < outputs.size(); index++) {
            Files.write(outputs.get(index).toPath(), Objects.requireNonNull(lastResults.get())[index]);
        }
        return rotation.per(messages.size());
    }
}
