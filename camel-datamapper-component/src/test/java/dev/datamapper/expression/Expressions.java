package dev.datamapper.expression;

import dev.datamapper.conversion.Json;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.Declarations;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Parser;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import java.util.List;
import java.util.Map;

/** Compiles and evaluates one expression on one record. */
public final class Expressions {
    private Expressions() {}

    /** @throws MappingException with the problems that the compiler found */
    public static Evaluator compile(String text, Functions functions) {
        Problems problems = new Problems();
        Declarations declarations = new Declarations(
                FakeRun.SETTINGS,
                functions,
                Map.of(),
                List.of("Region", "Since"),
                Map.of(),
                Map.of("wd", "urn:wd"),
                SourcePath.root("$document"),
                problems);
        CompileScope frame = CompileScope.ofRecord(new Outline.Source(SourcePath.root("")), List.of());
        Evaluator evaluator = new ExpressionCompiler(declarations)
                .value(Parser.parse(text, offset -> new Position("test", 1, offset + 1), FakeRun.LIMITS), frame);
        problems.throwIfAny();
        return evaluator;
    }

    /** The result as JSON. */
    public static String evaluate(String text, Functions functions, Object record) {
        return Json.write(new FakeRun().evaluate(compile(text, functions), record));
    }

    public static String evaluate(String text) {
        return evaluate(text, Functions.builtIn(), FakeRun.order());
    }
}
