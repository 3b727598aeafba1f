package dev.datamapper.expression.function;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.Evaluator;
import java.util.List;

/** One call of a function in a mapping, as it is compiled. */
public interface CallSite {
    List<Evaluator> arguments();

    CompileSettings settings();

    /** Reports a mapping error at an argument, such as a literal pattern that is invalid. */
    void problem(int argument, String message);
}
