package dev.datamapper.script;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.SnippetReads;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Turns values into JavaScript's and back. No Java object ever reaches a script. */
final class ScriptValues {
    private static final BigDecimal MAX_SAFE_INTEGER = BigDecimal.valueOf((1L << 53) - 1);
    private static final int DIGITS_OF_A_DOUBLE = 15;
    private static final int MAX_SAFE_SCALE = 300;
    private static final int MAX_SHAPES = 256;

    private final Scriptable globals;
    private final ScriptRun.CompiledScript plan;
    private final Conversions conversions;
    private final Map<List<String>, Shape> shapes = new HashMap<>();

    /** The parts of the result so far. An object may be in it many times over, so its depth alone sets no bound. */
    private long parts;

    ScriptValues(Scriptable globals, ScriptRun.CompiledScript plan, Conversions conversions) {
        this.globals = globals;
        this.plan = plan;
        this.conversions = conversions;
    }

    Scriptable globals() {
        return globals;
    }

    SnippetReads reads() {
        return plan.reads();
    }

    /** Dates and binary data arrive as their text. A list is copied, so sorting it changes no record. */
    @Nullable
    Object toScript(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Boolean) {
            return value;
        } else if (value instanceof BigDecimal number) {
            return fitsDouble(number) ? (Object) number.doubleValue() : number.toPlainString();
        } else if (value instanceof Struct object) {
            return object.shape().standsForText() && !plan.readsAttributes()
                    ? toScript(Values.plain(object))
                    : new ScriptObject(this, object, null);
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return Values.text(value);
        }
        @Nullable Object[] copy = elements.toArray();
        Arrays.setAll(copy, index -> toScript(copy[index]));
        return Context.getCurrentContext().newArray(globals, copy);
    }

    private static boolean fitsDouble(BigDecimal number) {
        return number.abs().compareTo(MAX_SAFE_INTEGER) <= 0
                && ((number.precision() <= DIGITS_OF_A_DOUBLE && number.scale() < MAX_SAFE_SCALE)
                        || decimal(number.doubleValue()).compareTo(number) == 0);
    }

    /** The number as JavaScript prints it. */
    private static BigDecimal decimal(double number) {
        if (!Double.isFinite(number)) {
            throw new ValueException("the script gave " + ScriptRuntime.toString(number) + ", which is not a number");
        }
        return number == (int) number
                ? BigDecimal.valueOf((int) number)
                : new BigDecimal(ScriptRuntime.toString(number));
    }

    @Nullable
    Object fromScript(@Nullable Object result) {
        parts = 0;
        return fromScript(result, 1);
    }

    private @Nullable Object fromScript(@Nullable Object result, int depth) {
        Limits limits = conversions.limits();
        if (result instanceof BigInteger whole) {
            return limits.checkDigits(new BigDecimal(whole));
        } else if (result instanceof Number number) {
            return Arithmetic.checked(decimal(number.doubleValue()), limits);
        } else if (result instanceof CharSequence text) {
            limits.checkTextLength(text.length());
            return text.toString();
        } else if (result instanceof Boolean) {
            return result;
        } else if (result == null || result == Scriptable.NOT_FOUND || Undefined.isUndefined(result)) {
            return null;
        } else if (result instanceof ScriptObject input) {
            return input.value();
        } else if (depth > limits.maxDepth()) {
            throw new ValueException("the script's result holds itself, or its " + limits.tooDeep());
        }
        String kind = result instanceof Scriptable object && !(result instanceof Callable)
                ? object.getClassName()
                : "function";
        return switch (kind) {
            case "Array" -> list((NativeArray) result, depth);
            case "Object" -> object((Scriptable) result, depth);
            case "Date" -> dateTime(ScriptRuntime.toNumber(result));
            case "String", "Number", "Boolean" -> fromScript(((Scriptable) result).getDefaultValue(null), depth + 1);
            default ->
                throw new ValueException("the script gave a value of the kind " + kind + ", which a field cannot hold");
        };
    }

    private List<@Nullable Object> list(NativeArray array, int depth) {
        count(array.getLength());
        int size = array.size();
        List<@Nullable Object> elements = new ArrayList<>(size);
        for (int index = 0; index < size; index++) {
            elements.add(fromScript(array.get(index, array), depth + 1));
        }
        return elements;
    }

    private Struct object(Scriptable object, int depth) {
        Object[] ids = object.getIds();
        count(ids.length);
        List<String> names = new ArrayList<>(ids.length);
        @Nullable Object[] slots = new Object[ids.length];
        for (Object id : ids) {
            Object field = id instanceof Integer index
                    ? ScriptableObject.getProperty(object, index)
                    : ScriptableObject.getProperty(object, id.toString());
            slots[names.size()] = fromScript(field, depth + 1);
            names.add(id.toString());
        }
        if (shapes.size() >= MAX_SHAPES) {
            shapes.clear();
        }
        return new Struct(shapes.computeIfAbsent(names, Shape::of), slots);
    }

    private OffsetDateTime dateTime(double millis) {
        if (Double.isNaN(millis)) {
            throw new ValueException("the script gave an invalid Date");
        }
        return OffsetDateTime.ofInstant(Instant.ofEpochMilli((long) millis), conversions.zone());
    }

    private void count(long more) {
        parts += more;
        conversions.limits().checkListSize(parts);
    }
}
