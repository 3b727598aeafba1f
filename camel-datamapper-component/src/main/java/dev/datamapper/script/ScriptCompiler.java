package dev.datamapper.script;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.snippet.SnippetReads;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;

/** Compiles JavaScript that reaches nothing but its inputs and the language's own objects. */
public final class ScriptCompiler {
    private ScriptCompiler() {}

    /** @throws ValueException with the reason why the code is no valid script */
    public static Snippet compile(String code, CompileSettings settings) {
        SnippetReads reads = new SnippetReads();
        try (Context context = new ScriptContext(settings.limits()).activate()) {
            ScriptText text = ScriptText.parse(code, context);
            ScriptSurvey survey = new ScriptSurvey(code, text.function(), reads);
            Script script = context.compileString(text.completed(), ScriptText.NAME, 1, null);
            ScriptRun.Plan plan = new ScriptRun.Plan(script, survey.leavesNoTrace(), survey.readsAttributes(), reads);
            return reads.snippet(
                    scope -> scope.run()
                            .local(plan, () -> new ScriptRun(plan, scope.run()))
                            .evaluate(scope),
                    !plan.leavesNoTrace());
        } catch (RhinoException e) {
            throw new ValueException("the script is not valid JavaScript: " + ScriptRun.reason(e));
        } catch (StackOverflowError e) {
            throw new ValueException("the script is nested too deeply");
        }
    }
}
