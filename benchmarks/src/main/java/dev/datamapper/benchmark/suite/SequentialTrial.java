package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.TimeBox;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Gives the share of a run, file to file, that no other thread could take. Its executor does each job at once on the
 * caller's thread and times it, so the rest of the run's time is sequential.
 */
record SequentialTrial(Workload workload, File input, File output, TimeBox box) implements ForkedTrial<Double> {
    private static final class TimingExecutor implements Executor {
        long nanos;

        @Override
        public void execute(Runnable jobs) {
            long start = System.nanoTime();
            jobs.run();
            nanos += System.nanoTime() - start;
        }
    }

    @Override
    public Double run() throws Exception {
        TimingExecutor executor = new TimingExecutor();
        Mapping mapping =
                Mapping.load(Resource.of(workload.mapping()), new LoadOptions().threads(new ThreadBudget(2, executor)));
        List<Double> shares = new ArrayList<>();
        int passes =
                box.measure(() -> shares.add(shareOfOneRun(mapping, executor))).passes();
        List<Double> warm = shares.subList(shares.size() - passes, shares.size());
        Collections.sort(warm);
        return warm.get(passes / 2);
    }

    private double shareOfOneRun(Mapping mapping, TimingExecutor executor) throws Exception {
        executor.nanos = 0;
        long start = System.nanoTime();
        try (Result result = mapping.run(new Request(Input.of(input.toPath())));
                OutputStream out = Files.newOutputStream(output.toPath())) {
            result.bytes().writeTo(out);
        }
        return 1 - (double) executor.nanos / (System.nanoTime() - start);
    }
}
