package dev.datamapper.cli;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.Explanation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;

/** A mapping that is named on the command line. Its faults are placed by a path that an editor can follow. */
record MappingFile(Path path) {
    private static final ThreadBudget ALL_CORES = new ThreadBudget(
            Runtime.getRuntime().availableProcessors(), Executors.newCachedThreadPool(MappingFile::newThread));

    MappingFile {
        UsageException.requireFile(path);
    }

    static LoadOptions options() {
        return new LoadOptions()
                .functions(MappingFunction.discover(MappingFile.class.getClassLoader()))
                .threads(ALL_CORES);
    }

    private static Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "datamapper");
        thread.setDaemon(true);
        return thread;
    }

    Mapping load(LoadOptions options) {
        try {
            return Mapping.load(Resource.of(path), options);
        } catch (MappingException e) {
            throw new MappingException(placed(e.problems()));
        }
    }

    List<Problem> problems(LoadOptions options) {
        return placed(Explanation.of(Resource.of(path), options).problems());
    }

    /** @throws MappingException unless it is free of faults */
    Explanation explain(LoadOptions options) {
        Explanation explanation = Explanation.of(Resource.of(path), options);
        if (!explanation.problems().isEmpty()) {
            throw new MappingException(placed(explanation.problems()));
        }
        return explanation;
    }

    private List<Problem> placed(List<Problem> problems) {
        return problems.stream().map(this::placed).toList();
    }

    private Problem placed(Problem problem) {
        Position at = problem.position();
        Path file = path.resolveSibling(at.file());
        return Files.exists(file)
                ? new Problem(
                        new Position(file.toString(), at.line(), at.column()), problem.message(), problem.lineText())
                : problem;
    }
}
