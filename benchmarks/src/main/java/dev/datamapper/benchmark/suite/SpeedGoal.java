package dev.datamapper.benchmark.suite;

import dev.datamapper.benchmark.contender.Contender;
import dev.datamapper.benchmark.contender.Workload;
import dev.datamapper.benchmark.measure.Measurement;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The subject must be at least so many times as fast as the fastest of the rivals. */
record SpeedGoal(Contender subject, List<Contender> rivals, double ratio) {
    /** Its row of the table; empty where the filters left out one side. */
    Optional<String[]> verdict(Workload workload, Map<Contender, Measurement> results) {
        Measurement own = results.get(subject);
        if (own == null) {
            return Optional.empty();
        }
        return results.entrySet().stream()
                .filter(result -> rivals.contains(result.getKey()))
                .min(Comparator.comparingDouble(result -> result.getValue().seconds()))
                .map(fastest -> {
                    double reached = fastest.getValue().seconds() / own.seconds();
                    return new String[] {
                        workload.label(),
                        subject.title(),
                        fastest.getKey().title(),
                        MarkdownTable.ratio(reached),
                        ratio + "x",
                        reached >= ratio ? "yes" : "**no**"
                    };
                });
    }
}
