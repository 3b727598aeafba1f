package dev.datamapper.cli;

import dev.datamapper.tooling.MessageText;
import java.util.List;
import picocli.CommandLine;

/** The subcommands, in the order in which the help lists them. */
final class Subcommands {

    private static final List<String> NAMES =
            List.of("run", "check", "scaffold", "explain", "studio", "test", "state", "completion");

    private Subcommands() {}

    private static Object create(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "check" -> new CheckCommand();
            case "scaffold" -> new ScaffoldCommand();
            case "explain" -> new ExplainCommand();
            case "studio" -> new StudioCommand();
            case "test" -> new TestCommand();
            case "state" -> new StateCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Adds only the subcommand that is called, where that will do: reading the options of each takes time. */
    static void addTo(CommandLine command, String[] arguments) {
        if (arguments.length > 0 && !arguments[0].startsWith("-") && !NAMES.contains(arguments[0])) {
            throw new UsageException("there is no command " + MessageText.quote(arguments[0])
                    + MessageText.alternatives(arguments[0], NAMES));
        }
        boolean oneWillDo = arguments.length > 0 && NAMES.contains(arguments[0]) && !arguments[0].equals("completion");
        for (String name : oneWillDo ? List.of(arguments[0]) : NAMES) {
            command.addSubcommand(name, create(name));
        }
    }
}
