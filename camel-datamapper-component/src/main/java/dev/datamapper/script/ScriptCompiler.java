package dev.datamapper.script;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.snippet.SnippetReads;
import java.util.Map;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;

/** Compiles JavaScript that reaches nothing but its inputs and the language's own objects. */
public final class ScriptCompiler {
    private ScriptCompiler() {}

    /** @throws ValueException with the reason why the code is no valid script */
    public static Snippet compile(String code, Map<String, LookupTable> tables, CompileSettings settings) {
        SnippetLookups lookups = new SnippetLookups(tables);
        SnippetReads reads = new SnippetReads();
        try (Context context = new ScriptContext(settings.limits()).activate()) {
            ScriptText text = ScriptText.parse(code, context);
            ScriptSurvey survey = new ScriptSurvey(code, text.function(), reads, lookups);
            Script script = context.compileString(text.completed(), ScriptText.NAME, 1, null);
            ScriptRun.CompiledScript plan = new ScriptRun.CompiledScript(
                    script, survey.leavesNoTrace(), survey.readsAttributes(), survey.usesDate(), reads, lookups);
            return reads.snippet(
                    scope -> scope.run()
                            .local(plan, () -> new ScriptRun(plan, scope.run()))
                            .evaluate(scope),
                    lookups,
                    !plan.leavesNoTrace());
        } catch (RhinoException e) {
            throw new ValueException("the script is not valid JavaScript: " + ScriptRun.reason(e));
        } catch (StackOverflowError e) {
            throw new ValueException("the script is nested too deeply");
        }
    }
}
