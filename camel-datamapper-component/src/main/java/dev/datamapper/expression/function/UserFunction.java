package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls a {@link MappingFunction}: hands it plain Java values, and makes a value of its result. */
final class UserFunction {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*");
    private static final int MAX_MESSAGE = 200;
    private static final int MAX_NAMED_ARGUMENTS = 6;

    private final MappingFunction function;
    private final String name;

    private UserFunction(MappingFunction function) {
        this.function = function;
        this.name = function.name();
    }

    static ScalarFunction of(MappingFunction function) {
        UserFunction user = new UserFunction(function);
        int min = function.minArguments();
        int max = function.maxArguments();
        if (!NAME.matcher(user.name).matches() || min < 0 || max < min) {
            throw new IllegalArgumentException(function.getClass().getName()
                    + " needs a name of letters, digits and underscores, and 0 <= minArguments <= maxArguments; it has "
                    + Wording.quote(user.name) + ", " + min + " and " + max);
        }
        return new ScalarFunction(
                List.of(user.name),
                min,
                max,
                ScalarFunction.Yield.COMPUTED,
                new FunctionDocumentation("Your own", user.signature(min, max), function.description(), List.of()),
                call -> user.bind(call.arguments()));
    }

    private String signature(int min, int max) {
        StringJoiner signature = new StringJoiner(", ", name + "(", ")");
        int named = Math.min(min, MAX_NAMED_ARGUMENTS);
        IntStream.range(0, named).forEach(i -> signature.add(Character.toString('a' + i)));
        return (max > named ? signature.add("…") : signature).toString();
    }

    private Evaluator bind(List<Evaluator> arguments) {
        return scope -> {
            List<@Nullable Object> values = new ArrayList<>(arguments.size());
            for (Evaluator argument : arguments) {
                values.add(toJava(Values.settled(argument.evaluate(scope))));
            }
            try {
                return toValue(function.apply(values), scope.limits(), 1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new DataMapperException("interrupted in the function " + name, e);
            } catch (Exception | StackOverflowError | AssertionError e) {
                String reason = e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage();
                throw new ValueException("the function " + name + " failed: " + Wording.shorten(reason, MAX_MESSAGE))
                        .withoutData("the function " + name + " failed");
            }
        };
    }

    private static @Nullable Object toJava(@Nullable Object value) {
        if (value instanceof RichText rich) {
            return rich.text();
        } else if (value instanceof byte[] bytes) {
            return bytes.clone();
        } else if (value instanceof Struct object) {
            Map<String, @Nullable Object> fields = object.toMap();
            fields.replaceAll((key, field) -> toJava(field));
            return fields;
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return value;
        }
        List<@Nullable Object> copy = new ArrayList<>(elements);
        copy.replaceAll(UserFunction::toJava);
        return copy;
    }

    private static @Nullable Object toValue(@Nullable Object result, Limits limits, int depth) {
        if (result == null
                || result instanceof Boolean
                || result instanceof LocalDate
                || result instanceof LocalDateTime
                || result instanceof OffsetDateTime) {
            return result;
        } else if (result instanceof Number number) {
            return Arithmetic.checked(decimal(number), limits);
        } else if (result instanceof CharSequence || result instanceof Character || result instanceof UUID) {
            String text = result.toString();
            limits.checkTextLength(text.length());
            return text;
        } else if (result instanceof byte[] bytes) {
            return bytes.clone();
        } else if (result instanceof Enum<?> constant) {
            return constant.name();
        } else if (result instanceof Instant moment) {
            return moment.atOffset(ZoneOffset.UTC);
        } else if (result instanceof ZonedDateTime time) {
            return time.toOffsetDateTime();
        }
        return toStructure(result, limits, depth);
    }

    private static Object toStructure(Object result, Limits limits, int depth) {
        if (depth > limits.maxDepth()) {
            throw new ValueException(limits.tooDeep());
        } else if (result instanceof Collection<?> elements) {
            limits.checkListSize(elements.size());
            List<@Nullable Object> list = new ArrayList<>(elements.size());
            elements.forEach(element -> list.add(toValue(element, limits, depth + 1)));
            return list;
        } else if (result instanceof Map<?, ?> entries) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            entries.forEach((key, field) -> fields.put(String.valueOf(key), toValue(field, limits, depth + 1)));
            return Struct.of(fields);
        }
        throw new ValueException("it returned a " + result.getClass().getName() + ", which a mapping cannot use");
    }

    private static BigDecimal decimal(Number number) {
        if (number instanceof BigDecimal exact) {
            return exact;
        }
        try {
            return new BigDecimal(number.toString());
        } catch (NumberFormatException e) {
            throw new ValueException("it returned " + number + ", which is not a number");
        }
    }
}
