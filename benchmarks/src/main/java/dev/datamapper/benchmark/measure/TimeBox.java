package dev.datamapper.benchmark.measure;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Warms an operation up for so many seconds, and up to four times as long while the JIT compiler is still busy with it. Then
 * it measures it for so many. A pass repeats the operation for a tenth of a second, or does it once if it takes longer.
 *
 * @param leastPasses with 1, an operation whose first pass outlasts the whole box is measured by that pass alone
 */
public record TimeBox(double warmUpSeconds, double measuredSeconds, int leastPasses) implements Serializable {
    private static final long PASS_NANOS = 100_000_000;

    private static final int MAX_WARM_UP_FACTOR = 4;
    private static final double QUIET_SECONDS = 0.8;
    private static final double QUIET_SHARE = 0.05;

    public interface Operation {
        void run() throws Exception;
    }

    private record Pass(long operations, double seconds, double cpuSeconds) {}

    public TimeBox times(double factor) {
        return new TimeBox(warmUpSeconds * factor, measuredSeconds * factor, leastPasses);
    }

    public Measurement measure(Operation operation) throws Exception {
        return measure(operation, 1);
    }

    /** With several threads, the wall time of an operation is the time between two completions. */
    public Measurement measure(Operation operation, int threads) throws Exception {
        List<Operation> operations = Collections.nCopies(threads, operation);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            // One thread, so that the compiler has a core.
            List<Pass> warmUp = passes(pool, List.of(operation), warmUpSeconds, 1);
            boolean verySlow = leastPasses == 1 && warmUp.get(0).seconds > warmUpSeconds + measuredSeconds;
            if (verySlow) {
                return summary(warmUp);
            }
            awaitSteadyState(pool, operation, seconds(warmUp));
            return summary(passes(pool, operations, measuredSeconds, leastPasses));
        } finally {
            pool.shutdown();
        }
    }

    private void awaitSteadyState(ExecutorService pool, Operation operation, double spentSoFar) throws Exception {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        boolean busy = true;
        for (double spent = spentSoFar; busy && spent < MAX_WARM_UP_FACTOR * warmUpSeconds; ) {
            long millisBefore = compiler.getTotalCompilationTime();
            double more = seconds(passes(pool, List.of(operation), Math.min(QUIET_SECONDS, warmUpSeconds), 1));
            busy = (compiler.getTotalCompilationTime() - millisBefore) / 1e3 > QUIET_SHARE * more;
            spent += more;
        }
    }

    private static double seconds(List<Pass> passes) {
        return passes.stream().mapToDouble(Pass::seconds).sum();
    }

    /** Does each operation once, all at the same time, and measures them as one. */
    public static Measurement once(List<Operation> operations) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(operations.size());
        try {
            Pass pass = pass(pool, operations, 0);
            return new Measurement(pass.seconds, pass.cpuSeconds, Machine.peakMemory(), 1);
        } finally {
            pool.shutdown();
        }
    }

    private static List<Pass> passes(ExecutorService pool, List<Operation> operations, double seconds, int least)
            throws Exception {
        List<Pass> passes = new ArrayList<>();
        double spent = 0;
        while (spent < seconds || passes.size() < least) {
            Pass pass = pass(pool, operations, PASS_NANOS);
            passes.add(pass);
            spent += pass.seconds;
        }
        return passes;
    }

    private static Pass pass(ExecutorService pool, List<Operation> operations, long nanos) throws Exception {
        long cpuStart = Machine.cpuNanos();
        long start = System.nanoTime();
        List<Callable<Long>> loops = new ArrayList<>();
        operations.forEach(operation -> loops.add(() -> repeat(operation, start + nanos)));
        long count = 0;
        for (Future<Long> loop : pool.invokeAll(loops)) {
            count += loop.get();
        }
        return new Pass(count, (System.nanoTime() - start) / 1e9, (Machine.cpuNanos() - cpuStart) / 1e9);
    }

    private static long repeat(Operation operation, long deadline) throws Exception {
        long count = 0;
        do {
            operation.run();
            count++;
        } while (System.nanoTime() - deadline < 0);
        return count;
    }

    private static Measurement summary(List<Pass> passes) throws IOException {
        double[] times = passes.stream()
                .mapToDouble(pass -> pass.seconds / pass.operations)
                .sorted()
                .toArray();
        double median = (times[(times.length - 1) / 2] + times[times.length / 2]) / 2;
        double cpu = passes.stream().mapToDouble(Pass::cpuSeconds).sum();
        long operations = passes.stream().mapToLong(Pass::operations).sum();
        return new Measurement(median, cpu / operations, Machine.peakMemory(), passes.size());
    }
}
