package dev.datamapper.script;

import java.time.OffsetDateTime;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** Rhino's {@code Date} reads the system's clock. This one tells the time of {@code now()}, which a test case can fix. */
final class ScriptClock {
    static final String DATE = "Date";

    private static final Script FACTORY = Context.getCurrentContext().compileString("""
            (function (Real, now) {
              function Date(...parts) {
                const date = parts.length === 0 ? new Real(now) : Reflect.construct(Real, parts);
                return this instanceof Real ? date : String(new Real(now));
              }
              Date.prototype = Real.prototype;
              Date.parse = Real.parse;
              Date.UTC = Real.UTC;
              Date.now = () => now;
              return Date;
            })""", DATE, 1, null);

    private ScriptClock() {}

    static Object dateAt(OffsetDateTime now, Context active, Scriptable globals) {
        Object[] arguments = {
            globals.get(DATE, globals), (double) now.toInstant().toEpochMilli()
        };
        return ((Callable) FACTORY.exec(active, globals, globals))
                .call(active, globals, Undefined.SCRIPTABLE_UNDEFINED, arguments);
    }
}
