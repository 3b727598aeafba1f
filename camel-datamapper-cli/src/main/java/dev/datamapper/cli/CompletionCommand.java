package dev.datamapper.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Prints a script that completes commands in bash and zsh.",
        footer = {"%nExample:", "  source <(datamapper completion)"})
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class CompletionCommand implements Runnable {

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        Terminal.OUT.print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    }
}
