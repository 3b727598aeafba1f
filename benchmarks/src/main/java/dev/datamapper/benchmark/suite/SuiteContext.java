package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.JvmFork;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the suites of one run share: the options, and the failures so far. */
public final class SuiteContext {
    private static final Path LOGS = Path.of("target", "logs");

    final SuiteOptions options;
    private final List<String> failures = new ArrayList<>();
    private int trials;

    public SuiteContext(SuiteOptions options) {
        this.options = options;
    }

    /** Prints what went wrong, and says whether anything did. */
    public boolean reportFailures() {
        if (trials == 0) {
            failures.add("Nothing matches the filters.");
        }
        failures.forEach(failure -> System.err.println("FAILED: " + failure));
        return !failures.isEmpty();
    }

    /** A failure is noted for the end, so that one broken contender does not cost the whole run. */
    <R extends Serializable> Optional<R> fork(String name, ForkedTrial<R> trial, List<String> flags)
            throws IOException, InterruptedException {
        trials++;
        List<String> allFlags = new ArrayList<>(flags);
        options.jvmFlags.forEach(flag -> allFlags.add(flag.replace("{name}", name)));
        Path log = Files.createDirectories(LOGS).resolve(name + ".log");
        Optional<R> result = JvmFork.run(trial, allFlags, log);
        if (result.isEmpty()) {
            fail(name, "see " + log.toAbsolutePath());
        }
        return result;
    }

    void fail(String name, String reason) {
        failures.add(name + ": " + reason);
    }
}
