package dev.datamapper.cli;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a message and an exit code. */
final class FailureReporter {

    private FailureReporter() {}

    static ExitCode report(Throwable thrown, boolean debug) {
        Throwable failure = thrown;
        while ((failure instanceof ExecutionException || failure instanceof UncheckedIOException)
                && failure.getCause() != null) {
            failure = Objects.requireNonNull(failure.getCause());
        }
        ExitCode code = codeOf(failure);
        if (failure instanceof MappingException mapping) {
            print(mapping.problems(), Terminal.ERR);
        } else if (code != ExitCode.CLOSED_PIPE) {
            Terminal.ERR.println(Terminal.ERR.red("datamapper: ") + messageOf(failure));
        }
        if (failure instanceof ParameterException usage) {
            UnmatchedArgumentException.printSuggestions(usage, Terminal.ERR.writer());
            Terminal.ERR.println(
                    "See '" + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        }
        if (debug) {
            failure.printStackTrace(Terminal.ERR.writer());
        }
        return code;
    }

    static void print(List<Problem> problems, Terminal terminal) {
        for (Problem problem : problems) {
            String place = problem.position().toString();
            terminal.println(terminal.red(place) + problem.toString().substring(place.length()));
        }
    }

    static String messageOf(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no file " + failure.getMessage();
        } else if (failure instanceof AccessDeniedException) {
            return "there is no permission to use " + failure.getMessage();
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory: one record, the lookups and what is read of $document must fit."
                    + " Set source.records, or give Java more with JAVA_OPTS=-Xmx4g";
        }
        boolean foreseen = failure instanceof DataMapperException
                || failure instanceof UsageException
                || failure instanceof ParameterException
                || failure instanceof IOException;
        return foreseen ? String.valueOf(failure.getMessage()) : failure + " (--debug shows where)";
    }

    private static ExitCode codeOf(Throwable failure) {
        if (failure instanceof SourceException || failure instanceof RecordException) {
            return ExitCode.BAD_DATA;
        } else if (failure instanceof MappingException) {
            return ExitCode.BAD_MAPPING;
        } else if (failure instanceof UsageException || failure instanceof ParameterException) {
            return ExitCode.BAD_USAGE;
        }
        boolean closedPipe = failure instanceof IOException
                && String.valueOf(failure.getMessage())
                        .matches("Broken pipe|The pipe (is being closed|has been ended)");
        return closedPipe ? ExitCode.CLOSED_PIPE : ExitCode.OTHER_FAILURE;
    }
}
