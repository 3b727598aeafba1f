package dev.datamapper.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The parameters, headers and variables that a message would bring along in a route. */
final class ValueOptions {
    @Option(
            names = {"-p", "--parameter"},
            paramLabel = "NAME=VALUE",
            description = "A parameter's value, for this run only.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--header", paramLabel = "NAME=VALUE", description = "A value for $$headers.NAME.")
    Map<String, String> headers = new LinkedHashMap<>();

    @Option(
            names = "--variable",
            paramLabel = "NAME=VALUE",
            description = "A value for $$variables.NAME; @FILE for a file, and @@ for text that starts with @.")
    Map<String, String> variables = new LinkedHashMap<>();

    /** The variables that are text. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>(variables);
        texts.values().removeIf(ValueOptions::namesFile);
        texts.replaceAll((name, value) -> value.startsWith("@@") ? value.substring(1) : value);
        return texts;
    }

    /** The variables that are files. */
    Map<String, Path> files() {
        Map<String, Path> files = new LinkedHashMap<>();
        variables.forEach((name, value) -> {
            if (namesFile(value)) {
                files.put(name, UsageException.requireFile(Path.of(value.substring(1))));
            }
        });
        return files;
    }

    private static boolean namesFile(String value) {
        return value.length() > 1 && value.startsWith("@") && !value.startsWith("@@");
    }
}
