package dev.datamapper.script;

import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.snippet.SnippetReads;
import dev.datamapper.value.Struct;
import java.util.Arrays;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** One script during one run. */
final class ScriptRun {
    static final String LOOKUP = "lookup";
    static final String NAME_THE_LOOKUP = "name the lookup in quotes, as in lookup('countries', record.Code)";
    private static final int MAX_REASON = 200;

    /**
     * A compiled script.
     *
     * @param script gives the function to call for each record
     * @param leavesNoTrace whether it can do without built-in objects of its own, which are costly to make
     */
    record CompiledScript(
            Script script,
            boolean leavesNoTrace,
            boolean readsAttributes,
            boolean usesDate,
            SnippetReads reads,
            SnippetLookups lookups) {}

    /** Sealing alone does not isolate runs, since reflection gets past it. It is a second guard behind the survey. */
    private static final class Shared {
        static final ScriptableObject GLOBALS = Context.getCurrentContext().initSafeStandardObjects(null, true);

        static {
            GLOBALS.sealObject();
        }
    }

    private final ScriptContext context;
    private final ScriptableObject globals;
    private final Callable function;
    private final ScriptValues values;

    ScriptRun(CompiledScript plan, RunContext run) {
        context = new ScriptContext(run.conversions().limits());
        context.setTimeZone(TimeZone.getTimeZone(run.conversions().zone()));
        try (Context active = context.activate()) {
            globals = plan.leavesNoTrace() ? Shared.GLOBALS : active.initSafeStandardObjects();
            values = new ScriptValues(globals, plan, run.conversions());
            Scriptable scope =
                    plan.usesDate() || !plan.lookups().called().isEmpty() ? ownScope(plan, run, active) : globals;
            function = (Callable) plan.script().exec(active, scope, scope);
        }
    }

    /** For what is this run's own, since the globals may be shared. */
    private Scriptable ownScope(CompiledScript plan, RunContext run, Context active) {
        Scriptable scope = active.newObject(globals);
        scope.setPrototype(globals);
        scope.setParentScope(null);
        if (plan.usesDate()) {
            scope.put(ScriptClock.DATE, scope, ScriptClock.dateAt(run.now(), active, globals));
        }
        if (!plan.lookups().called().isEmpty()) {
            scope.put(LOOKUP, scope, lookupFunction(plan.lookups(), run));
        }
        return scope;
    }

    private LambdaFunction lookupFunction(SnippetLookups lookups, RunContext run) {
        return new LambdaFunction(globals, LOOKUP, 2, (calling, where, self, arguments) -> {
            String table = arguments.length == 0 ? "" : Context.toString(arguments[0]);
            LookupTable called = lookups.called().get(table);
            if (called == null || called.keyCount() != arguments.length - 1) {
                throw new ValueException(NAME_THE_LOOKUP);
            }
            return values.toScript(
                    lookups.find(table, Arrays.stream(arguments).skip(1).map(values::fromScript), run));
        });
    }

    @Nullable
    Object evaluate(Scope scope) {
        try (Context active = context.activate()) {
            Object[] inputs = {
                values.toScript(scope.current()),
                values.toScript(scope.run().parameters()),
                new ScriptObject(values, Struct.EMPTY, scope.run())
            };
            return values.fromScript(function.call(active, globals, Undefined.SCRIPTABLE_UNDEFINED, inputs));
        } catch (RhinoException e) {
            throw new ValueException("the script failed: " + reason(e)).withoutData("the script failed");
        } catch (ScriptContext.Stop stop) {
            throw stop.reason();
        } catch (StackOverflowError e) {
            throw new ValueException("the script failed: its calls are nested too deeply");
        }
    }

    static String reason(RhinoException failure) {
        return Wording.shorten(failure.details(), MAX_REASON)
                + (failure.lineNumber() > 0 ? " (its line " + failure.lineNumber() + ")" : "");
    }
}
