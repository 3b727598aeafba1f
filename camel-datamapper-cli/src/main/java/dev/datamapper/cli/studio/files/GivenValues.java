package dev.datamapper.cli.studio.files;

import java.nio.file.Path;
import java.util.Map;

/** What a message would bring along with the sample, as the command was given it. */
public record GivenValues(
        Map<String, String> parameters,
        Map<String, String> headers,
        Map<String, String> variables,
        Map<String, Path> files) {
    public static final GivenValues NOTHING = new GivenValues(Map.of(), Map.of(), Map.of(), Map.of());
}
