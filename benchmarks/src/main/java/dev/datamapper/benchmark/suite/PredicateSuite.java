package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.measure.JvmFork;
import dev.datamapper.benchmark.measure.TimeBox;
import java.util.List;
import java.util.Optional;

/** The suite {@code predicates}: the language against camel-jsonpath and camel-xpath, as the filter of a route. */
public final class PredicateSuite {
    private static final TimeBox BOX = new TimeBox(0.4, 0.6, 5);
    private static final List<String> OURS =
            List.of("sum(Line.Amount) > 100", "Customer.Country = 'DE'", "count(Line[Amount > 40]) > 0");
    private static final List<String> JSON_PATH =
            List.of("$[?($..Amount.sum() > 100)]", "$[?(@.Customer.Country == 'DE')]", "$.Line[?(@.Amount > 40)]");
    private static final List<String> XPATH =
            List.of("sum(/Order/Line/Amount) > 100", "/Order/Customer/Country = 'DE'", "/Order/Line[Amount > 40]");

    private final SuiteContext bench;

    public PredicateSuite(SuiteContext bench) {
        this.bench = bench;
    }

    public void run() throws Exception {
        MarkdownTable.table(
                "Predicates",
                "A filter over orders of 2 KB, of which half pass. Each time includes that of the route.",
                "Predicate",
                "Body",
                "Ours",
                "Peer",
                "Its time",
                "Times as fast");
        compare("JSON", "jsonpath", JSON_PATH);
        compare("XML", "xpath", XPATH);
    }

    private void compare(String format, String peer, List<String> predicates) throws Exception {
        if (!bench.options.wants(peer)) {
            return;
        }
        Optional<double[][]> ours = fork(format, "datamapper", OURS);
        Optional<double[][]> theirs = fork(format, peer, predicates);
        for (int index = 0; ours.isPresent() && theirs.isPresent() && index < OURS.size(); index++) {
            for (int body = 0; body < PredicateTrial.BODIES.size(); body++) {
                double our = ours.get()[index][body];
                double their = theirs.get()[index][body];
                MarkdownTable.row(
                        "`" + OURS.get(index) + "`",
                        format + " " + PredicateTrial.BODIES.get(body).getSimpleName(),
                        MarkdownTable.time(our),
                        "camel-" + peer,
                        MarkdownTable.time(their),
                        MarkdownTable.ratio(their / our));
            }
        }
    }

    private Optional<double[][]> fork(String format, String language, List<String> predicates) throws Exception {
        PredicateTrial trial =
                new PredicateTrial(format.equals("XML"), language, predicates, BOX.times(bench.options.time));
        return bench.fork("predicates-" + format + "-" + language, trial, JvmFork.TOUCHED_HEAP);
    }
}
