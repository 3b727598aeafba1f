package dev.datamapper.cli;

import dev.datamapper.definition.Format;
import dev.datamapper.tooling.MessageText;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** Starts the command. */
@Command(
        name = "datamapper",
        description = "Writes, runs, explains and tests mappings.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  datamapper scaffold orders.xml > orders.yaml",
            "  datamapper run orders.yaml orders.xml -o orders.json",
            "  datamapper run --help",
            "%nExit codes: 0 success, 1 bad data or a failed case, 2 bad usage,",
            "3 a bad mapping, 4 any other failure."
        })
public final class Main implements IVersionProvider {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Shows the stack trace of a failure.")
    boolean debug;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new Main().execute(arguments).number);
    }

    @Override
    public String[] getVersion() {
        return new String[] {"datamapper " + Main.class.getPackage().getImplementationVersion()};
    }

    private static Format format(String name) {
        return Format.named(name)
                .orElseThrow(() -> new TypeConversionException("there is no format " + MessageText.quote(name)
                        + MessageText.alternatives(
                                name,
                                Stream.of(Format.values()).map(Format::toString).toList())));
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(
                    "there is no encoding " + MessageText.quote(name) + "; try windows-1252 or UTF-16");
        }
    }

    private ExitCode execute(String[] arguments) {
        try {
            CommandLine command = new CommandLine(this);
            command.getCommandSpec().versionProvider(this);
            Subcommands.addTo(command, arguments);
            command.setOut(Terminal.OUT.writer())
                    .setErr(Terminal.ERR.writer())
                    .setExpandAtFiles(false)
                    .registerConverter(Format.class, Main::format)
                    .registerConverter(Charset.class, Main::encoding)
                    .setColorScheme(CommandLine.Help.defaultColorScheme(
                            Terminal.OUT.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
            CommandLine.ParseResult parsed =
                    command.parseArgs(arguments.length == 0 ? new String[] {"--help"} : arguments);
            new CommandLine.RunLast().execute(parsed);
            List<CommandLine> called = parsed.asCommandLineList();
            Object result = called.get(called.size() - 1).getExecutionResult();
            return result instanceof ExitCode code
                    ? code
                    : arguments.length == 0 ? ExitCode.BAD_USAGE : ExitCode.SUCCESS;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return FailureReporter.report(e, debug);
        }
    }
}
