package dev.datamapper.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The parameters, headers and variables that a message would bring along in a route. */
final class MessageValues {
    @Option(
            names = {"-p", "--parameter"},
            paramLabel = "NAME=VALUE",
            description = "A parameter's value, for this run only.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--header", paramLabel = "NAME=VALUE", description = "A value for $$headers.NAME.")
    Map<String, String> headers = new LinkedHashMap<>();

    @Option(names = "--variable", paramLabel = "NAME=VALUE", description = "A value for $$variables.NAME.")
    Map<String, String> variables = new LinkedHashMap<>();
}
