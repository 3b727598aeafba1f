package dev.datamapper.cases;

import dev.datamapper.conversion.Json;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares an outcome with the files of a case. */
final class Expectations {
    private final MappingCase subject;
    private final Map<String, String> differences = new LinkedHashMap<>();

    Expectations(MappingCase subject) {
        this.subject = subject;
    }

    /** By the name of the file that expects otherwise; {@code expected} stands for any {@code expected.*}. */
    Map<String, String> differences(Outcome outcome) throws IOException {
        compareAbsent(
                outcome instanceof Outcome.Succeeded mapped
                        ? Objects.requireNonNullElse(mapped.rejects(), "")
                        : ((Outcome.Failed) outcome).message());
        differences.putAll(compareRest(outcome));
        return differences;
    }

    private void compareAbsent(String shown) throws IOException {
        Path absent = subject.folder().resolve(MappingCase.ABSENT);
        List<String> leaked = !Files.exists(absent)
                ? List.of()
                : Files.readAllLines(absent).stream()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty() && shown.contains(line))
                        .toList();
        if (!leaked.isEmpty()) {
            differences.put(MappingCase.ABSENT, "'" + String.join("' and '", leaked) + "' must not show in: " + shown);
        }
    }

    private Map<String, String> compareRest(Outcome outcome) throws IOException {
        Path error = subject.folder().resolve(MappingCase.ERROR);
        if (outcome instanceof Outcome.Failed failed) {
            if (!Files.exists(error)) {
                return Map.of(MappingCase.ERROR, "it failed: " + failed.message());
            }
            List<String> lacking = Files.readAllLines(error).stream()
                    .map(String::strip)
                    .filter(line -> !failed.message().contains(line))
                    .toList();
            return lacking.isEmpty()
                    ? Map.of()
                    : Map.of(
                            MappingCase.ERROR,
                            "the error lacks '" + String.join("' and '", lacking) + "': " + failed.message());
        }
        if (Files.exists(error)) {
            return Map.of(
                    MappingCase.ERROR,
                    "it should fail with: " + Files.readString(error).strip());
        }
        Outcome.Succeeded mapped = (Outcome.Succeeded) outcome;
        compareOutput(mapped);
        if (subject.expectsRejects()) {
            compareRejects(Objects.requireNonNullElse(mapped.rejects(), "[]"));
        }
        subject.yaml(MappingCase.SAVED)
                .ifPresent(expected ->
                        compare(MappingCase.SAVED, savedLines(expected.toMap()), savedLines(mapped.saved())));
        return Map.of();
    }

    private void compareOutput(Outcome.Succeeded outcome) throws IOException {
        Path folder = subject.folder().resolve(MappingCase.EXPECTED);
        if (Files.isDirectory(folder) || outcome instanceof Outcome.Files) {
            compare(
                    MappingCase.EXPECTED + "/",
                    subject.expectedNames(),
                    outcome.files().stream()
                            .map(file -> Objects.requireNonNullElse(file.fileName(), "an output without a name"))
                            .sorted()
                            .toList());
        }
        for (Outcome.Mapped file : outcome.files()) {
            compareFile(file);
        }
    }

    /** Whether one of several files is not as expected. */
    boolean differs(Outcome.Mapped file) throws IOException {
        compareFile(file);
        return !differences.isEmpty();
    }

    private void compareFile(Outcome.Mapped mapped) throws IOException {
        Optional<Path> file = subject.expectedFor(mapped);
        if (differences.containsKey(MappingCase.EXPECTED)) {
            return;
        } else if (file.isEmpty()) {
            differences.put(MappingCase.EXPECTED, "there is neither an expected.* nor an " + MappingCase.ERROR);
            return;
        }
        String name = subject.folder().relativize(file.get()).toString();
        try {
            compare(
                    name,
                    ComparableLines.of(Files.readAllBytes(file.get()), mapped.format(), mapped.charset()),
                    ComparableLines.of(mapped.output(), mapped.format(), mapped.charset()));
        } catch (ValueException | SourceException | CharacterCodingException e) {
            differences.put(
                    MappingCase.EXPECTED,
                    name + " or the output is not " + mapped.format() + " in " + mapped.charset() + ": "
                            + e.getMessage());
        }
    }

    /** Only the fields that the file lists must match. */
    private void compareRejects(String actual) throws IOException {
        try {
            List<? extends @Nullable Object> expected = Values.elements(
                    Json.parse(Files.readString(subject.folder().resolve(MappingCase.REJECTS)), Limits.DEFAULT));
            List<@Nullable Object> found = new ArrayList<>(Values.elements(Json.parse(actual, Limits.DEFAULT)));
            for (int i = 0; i < Math.min(expected.size(), found.size()); i++) {
                if (expected.get(i) instanceof Struct listed && found.get(i) instanceof Struct entry) {
                    Map<String, @Nullable Object> fields = listed.toMap();
                    fields.replaceAll((name, value) -> entry.toMap().get(name));
                    found.set(i, Struct.of(fields));
                }
            }
            compare(
                    MappingCase.REJECTS,
                    expected.stream().map(Json::write).toList(),
                    found.stream().map(Json::write).toList());
        } catch (ValueException e) {
            differences.put(MappingCase.REJECTS, MappingCase.REJECTS + " is not JSON: " + e.reason());
        }
    }

    private static List<String> savedLines(Map<String, ? extends @Nullable Object> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + Json.write(entry.getValue()))
                .sorted()
                .toList();
    }

    private void compare(String name, List<String> expected, List<String> actual) {
        if (!expected.equals(actual)) {
            differences.put(
                    name.startsWith(MappingCase.EXPECTED) ? MappingCase.EXPECTED : name,
                    name + " differs (- expected, + actual):\n" + Diff.of(expected, actual));
        }
    }
}
