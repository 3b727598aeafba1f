package dev.datamapper.problem;

import java.util.List;
import java.util.stream.Collectors;

/** The mapping is invalid. Holds every fault found. */
public final class MappingException extends DataMapperException {
    private final transient List<Problem> problems;

    public MappingException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
