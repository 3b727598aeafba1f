package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.measure.TimeBox;
import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.function.Functions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The suite {@code functions}: the cost of one call of everything in the catalog. */
public final class FunctionSuite {
    private static final TimeBox BOX = new TimeBox(0.2, 0.2, 3);

    private final SuiteContext bench;

    public FunctionSuite(SuiteContext bench) {
        this.bench = bench;
    }

    public void run() throws Exception {
        List<FunctionCall> calls = FunctionCatalog.entries(Functions.builtIn()).stream()
                .filter(entry -> !entry.documentation().family().equals(FunctionCatalog.WINDOWS))
                .map(FunctionCall::of)
                .filter(call -> bench.options.wants(call.name()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (calls.isEmpty()) {
            return;
        }
        calls.add(FunctionCall.PLAIN_FIELD);
        try (ScratchFolder scratch = new ScratchFolder()) {
            FunctionTrial trial = new FunctionTrial(calls, scratch.file("").toFile(), BOX.times(bench.options.time));
            bench.fork("functions", trial, List.of()).ifPresent(seconds -> print(calls, seconds));
        }
    }

    private static void print(List<FunctionCall> calls, double[] seconds) {
        MarkdownTable.table(
                "Functions",
                "All in one JVM, the dearest first. Each time includes that of the plain field `A1`.",
                "Call",
                "Fields of the record",
                "Nanoseconds");
        IntStream.range(0, calls.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -seconds[index]))
                .forEach(index -> MarkdownTable.row(
                        "`" + calls.get(index).expression() + "`",
                        calls.get(index).fields().values().stream()
                                .map(value -> "`" + value + "`")
                                .collect(Collectors.joining(", ")),
                        Long.toString(Math.round(seconds[index] * 1e9))));
    }
}
