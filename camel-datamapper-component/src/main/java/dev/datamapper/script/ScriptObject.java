package dev.datamapper.script;

import dev.datamapper.expression.RunContext;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Symbol;
import org.mozilla.javascript.SymbolScriptable;

/** An object, or the headers, as a script sees it: read-only, with each field converted when it is first read. */
final class ScriptObject implements Scriptable, SymbolScriptable {
    private final ScriptValues values;
    private final Struct object;
    private final @Nullable RunContext headers;
    private @Nullable Object @Nullable [] converted;

    /** @param headers where to look names up instead of in the object */
    ScriptObject(ScriptValues values, Struct object, @Nullable RunContext headers) {
        this.values = values;
        this.object = object;
        this.headers = headers;
    }

    @Nullable
    Object value() {
        if (headers != null) {
            throw new ValueException("the script gave headers as a whole: name one, as in headers.name");
        }
        return Values.plain(object);
    }

    @Override
    public @Nullable Object get(String name, Scriptable start) {
        if (headers != null) {
            Object header = headers.header(name);
            return header == null ? NOT_FOUND : values.toScript(header);
        }
        int slot = values.reads().slotOf(object, name);
        if (slot < 0) {
            return NOT_FOUND;
        }
        if (converted == null) {
            converted = new Object[object.size()];
        }
        if (converted[slot] == null) {
            converted[slot] = values.toScript(object.get(slot));
        }
        return converted[slot];
    }

    @Override
    public @Nullable Object get(int index, Scriptable start) {
        return get(Integer.toString(index), start);
    }

    @Override
    public Object get(Symbol key, Scriptable start) {
        return NOT_FOUND;
    }

    @Override
    public boolean has(String name, Scriptable start) {
        return get(name, start) != NOT_FOUND;
    }

    @Override
    public boolean has(int index, Scriptable start) {
        return get(index, start) != NOT_FOUND;
    }

    @Override
    public boolean has(Symbol key, Scriptable start) {
        return false;
    }

    @Override
    public Object[] getIds() {
        return object.toMap().keySet().stream().map(ScriptObject::id).toArray();
    }

    /** Rhino wants a name that spells an index as a number. */
    private static Object id(String name) {
        long index = ScriptRuntime.indexFromString(name);
        return index < 0 ? name : Integer.valueOf((int) index);
    }

    @Override
    public String getClassName() {
        return "Object";
    }

    /** An XML element that stands for its text has the methods of a string. */
    @Override
    public Scriptable getPrototype() {
        return object.shape().standsForText()
                ? ScriptableObject.getClassPrototype(values.globals(), "String")
                : ScriptableObject.getObjectPrototype(values.globals());
    }

    @Override
    public Scriptable getParentScope() {
        return values.globals();
    }

    @Override
    public Object getDefaultValue(@Nullable Class<?> hint) {
        return object.shape().standsForText() ? Values.text(object) : "[object Object]";
    }

    @Override
    public boolean hasInstance(Scriptable instance) {
        return false;
    }

    @Override
    public void put(String name, Scriptable start, Object value) {
        throw readOnly();
    }

    @Override
    public void put(int index, Scriptable start, Object value) {
        throw readOnly();
    }

    @Override
    public void put(Symbol key, Scriptable start, Object value) {
        throw readOnly();
    }

    @Override
    public void delete(String name) {
        throw readOnly();
    }

    @Override
    public void delete(int index) {
        throw readOnly();
    }

    @Override
    public void delete(Symbol key) {
        throw readOnly();
    }

    @Override
    public void setPrototype(Scriptable prototype) {
        throw readOnly();
    }

    @Override
    public void setParentScope(Scriptable parent) {
        throw readOnly();
    }

    private static RuntimeException readOnly() {
        return ScriptRuntime.typeError("record, parameters and headers are read-only");
    }
}
