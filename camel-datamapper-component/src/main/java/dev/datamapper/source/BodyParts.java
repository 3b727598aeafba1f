package dev.datamapper.source;

import dev.datamapper.format.ConsumedInputs;
import dev.datamapper.format.Input;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a list of bodies, which is one feed, from a list of records. */
public final class BodyParts {

    private BodyParts() {}

    /**
     * The bodies in their order; null for an input that is one.
     *
     * @param declared whether the mapping says that any list is one of bodies
     */
    public static @Nullable List<Input> of(Input input, boolean declared) {
        if (!(input.content() instanceof Input.Objects java) || input.maker() != null) {
            return null;
        }
        Object value = java.value() instanceof Object[] array ? Arrays.asList(array) : java.value();
        boolean isList = value instanceof Collection<?> list && !list.isEmpty() && (declared || startsWithFile(list));
        if (!isList) {
            return null;
        }
        List<Input> parts = new ArrayList<>();
        for (Object element : (Collection<?>) value) {
            Input part = element == null ? Input.of(new byte[0]) : inputOf(element);
            parts.add(part.contentType() == null && part.fileName() == null ? part.typed(input.contentType()) : part);
        }
        return parts;
    }

    /** The runs whose results an input or its parts are. */
    public static Stream<Input.Maker> makersOf(Input input) {
        Stream<?> parts = listOfBodies(input).stream();
        return Stream.concat(Stream.of(input), parts)
                .filter(Input.class::isInstance)
                .map(part -> ((Input) part).maker())
                .filter(Objects::nonNull);
    }

    public static boolean isListOfBodies(Input input) {
        return !listOfBodies(input).isEmpty();
    }

    private static List<?> listOfBodies(Input input) {
        return input.content() instanceof Input.Objects java
                        && java.value() instanceof List<?> list
                        && !list.isEmpty()
                        && startsWithFile(list)
                ? list
                : List.of();
    }

    private static boolean startsWithFile(Collection<?> list) {
        Object first = list.iterator().next();
        return first instanceof Input
                || first instanceof byte[]
                || first instanceof Path
                || first instanceof File
                || first instanceof InputStream;
    }

    /** Whatever an application may give as a body. */
    static Input inputOf(Object java) {
        if (java instanceof Input input) {
            return input;
        } else if (java instanceof byte[] bytes) {
            return Input.of(bytes);
        } else if (java instanceof File file) {
            return Input.of(file.toPath());
        } else if (java instanceof Path file) {
            return Input.of(file);
        } else if (java instanceof InputStream stream) {
            Input.Opener<InputStream> once = () -> {
                ConsumedInputs.start(stream);
                return stream;
            };
            return Input.of(new Input.Bytes(once, null, false, null, null));
        }
        return java instanceof CharSequence text ? Input.of(text.toString()) : Input.ofObjects(java);
    }
}
