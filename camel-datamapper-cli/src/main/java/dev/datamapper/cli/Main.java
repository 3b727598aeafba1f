package dev.datamapper.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Starts the command. */
@Command(name = "datamapper", mixinStandardHelpOptions = true)
public final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        CommandLine command = new CommandLine(new Main());
        Subcommands.addTo(command, arguments);
        System.exit(command.execute(arguments));
    }
}
