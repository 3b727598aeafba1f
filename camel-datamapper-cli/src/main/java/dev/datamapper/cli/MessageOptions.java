package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problem;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How an input becomes the message that a route would give the mapping. */
final class MessageOptions {

    @Mixin
    ValueOptions values = new ValueOptions();

    @Option(
            names = "--from",
            paramLabel = "FORMAT",
            description =
                    "The input's format: json, jsonl, xml, csv, fixed, xlsx, x12, edifact, or one that you added.")
    @Nullable
    Format from;

    /** The file, or standard input for null and {@code -}. A pipe can be read only once. */
    static Input input(@Nullable Path file) throws IOException {
        if (file == null || file.toString().equals("-")) {
            return Input.of(System.in);
        }
        return Files.isRegularFile(UsageException.requireFile(file))
                ? Input.of(file)
                : Input.of(new FileInputStream(file.toFile())).named(String.valueOf(file.getFileName()));
    }

    /** One feed of these files, in their order; standard input for none. */
    static Input input(List<Path> files) throws IOException {
        if (files.size() < 2) {
            return input(files.isEmpty() ? null : files.get(0));
        }
        List<Input> parts = new ArrayList<>();
        for (Path file : files) {
            parts.add(input(file));
        }
        return Input.ofParts(parts);
    }

    /** Loads a mapping. A fault that it has only with these parameters lies with the command line. */
    Mapping load(MappingFile file, LoadOptions options) {
        try {
            return file.load(options.sourceFormat(from).parameters(values.parameters));
        } catch (MappingException e) {
            if (!values.parameters.isEmpty()
                    && file.problems(options.parameters(Map.of())).isEmpty()) {
                throw new UsageException(
                        e.problems().stream().map(Problem::message).collect(Collectors.joining("\n")));
            }
            throw e;
        }
    }

    Request request(Input input) throws IOException {
        Map<String, Object> variables = new HashMap<>(values.texts());
        for (Map.Entry<String, Path> file : values.files().entrySet()) {
            variables.put(file.getKey(), input(file.getValue()));
        }
        Map<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        inAnyCase.putAll(values.headers);
        if (input.fileName() != null) {
            inAnyCase.putIfAbsent("CamelFileName", input.fileName());
        }
        return new Request(input)
                .parameters(values.parameters)
                .headers(inAnyCase::get)
                .variables(variables::get);
    }
}
