package dev.datamapper.benchmark.contender;

import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;

/** How closely a contender's output must match ours. */
public enum OutputAgreement {
    EXACT("exact"),
    ANY_ORDER("exact, in any order"),
    /** For those that compute in floating point, or drop trailing zeros. */
    APPROXIMATE("amounts within 1e-9, in any order");

    private static final double RELATIVE_TOLERANCE = 1e-9;
    private static final Comparator<OutputRecord> ORDER = Comparator.comparing(OutputRecord::fields)
            .thenComparingDouble(record -> record.amounts().stream()
                    .mapToDouble(BigDecimal::doubleValue)
                    .sum());

    private final String description;

    OutputAgreement(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** The first difference, if there is one. */
    public Optional<String> difference(Workload workload, File expectedFile, File actualFile) {
        try {
            return compare(workload, expectedFile, actualFile);
        } catch (IOException | XMLStreamException | RuntimeException e) {
            return Optional.of("an output that cannot be read: " + e);
        }
    }

    private Optional<String> compare(Workload workload, File expectedFile, File actualFile)
            throws IOException, XMLStreamException {
        if (Files.mismatch(expectedFile.toPath(), actualFile.toPath()) < 0) {
            return Optional.empty();
        }
        List<OutputRecord> expected = read(workload, expectedFile);
        List<OutputRecord> actual = read(workload, actualFile);
        if (expected.size() != actual.size()) {
            return Optional.of(actual.size() + " records rather than " + expected.size());
        }
        return IntStream.range(0, expected.size())
                .filter(index -> !same(expected.get(index), actual.get(index)))
                .mapToObj(index -> actual.get(index) + " rather than " + expected.get(index))
                .findFirst();
    }

    private List<OutputRecord> read(Workload workload, File file) throws IOException, XMLStreamException {
        List<OutputRecord> records = OutputRecord.readAll(workload.target, file);
        return this == EXACT
                ? records
                : records.stream()
                        .map(record -> this == ANY_ORDER ? record.withSortedFields() : record)
                        .sorted(ORDER)
                        .toList();
    }

    private boolean same(OutputRecord expected, OutputRecord actual) {
        if (this != APPROXIMATE) {
            return expected.equals(actual);
        }
        return expected.fields().equals(actual.fields())
                && IntStream.range(0, expected.amounts().size()).allMatch(index -> {
                    double amount = expected.amounts().get(index).doubleValue();
                    return Math.abs(actual.amounts().get(index).doubleValue() - amount)
                            <= Math.abs(amount) * RELATIVE_TOLERANCE;
                });
    }
}
