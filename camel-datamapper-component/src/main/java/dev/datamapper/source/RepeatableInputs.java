package dev.datamapper.source;

import com.fasterxml.jackson.core.TreeNode;
import dev.datamapper.format.ConsumedInputs;
import dev.datamapper.format.Input;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives inputs what a run needs of them: a look at their start, or a second reading. */
public final class RepeatableInputs {
    /** @param all to be read in place of the value that was looked at */
    record Peeked(@Nullable Object first, Object all) {}

    private RepeatableInputs() {}

    /** The first element of a collection or iterator. */
    static Peeked peek(Object value) {
        if (value instanceof Collection<?> collection) {
            return new Peeked(
                    collection.isEmpty() ? null : collection.iterator().next(), value);
        }
        if (value instanceof Iterator<?> iterator) {
            Resumed resumed = new Resumed(ConsumedInputs.elements(iterator));
            return new Peeked(resumed.first, resumed);
        }
        return new Peeked(null, value);
    }

    public static boolean isRepeatable(Input input) {
        if (input.content() instanceof Input.Objects) {
            // Any of them may hold an iterator.
            return false;
        }
        return input.content() instanceof Input.Bytes bytes
                ? bytes.repeatable()
                : ((Input.Text) input.content()).repeatable();
    }

    /** The same input, spooled if it can be read only once. */
    public static Input repeatable(Input input, Workspace workspace, Limits limits) throws IOException {
        if (isRepeatable(input)) {
            return input;
        }
        List<Input> parts = BodyParts.of(input, false);
        if (parts != null) {
            List<Input> copies = new ArrayList<>();
            for (Input part : parts) {
                copies.add(repeatable(part, workspace, limits));
            }
            return input.with(Input.ofParts(copies).content());
        }
        if (input.content() instanceof Input.Objects java) {
            return input.with(new Input.Objects(repeatable(java.value(), workspace, limits)));
        }
        Spool spool = workspace.newSpool();
        if (input.content() instanceof Input.Bytes bytes) {
            try (InputStream stream = bytes.opener().open()) {
                stream.transferTo(spool);
            }
            return input.with(new Input.Bytes(spool::open, bytes.charset(), true, null, null));
        }
        try (Reader reader = ((Input.Text) input.content()).opener().open()) {
            Writer writer = new OutputStreamWriter(spool, StandardCharsets.UTF_8.newEncoder());
            reader.transferTo(writer);
            writer.flush();
        }
        return input.with(new Input.Text(() -> new InputStreamReader(spool.open(), StandardCharsets.UTF_8), true));
    }

    private static Object repeatable(Object java, Workspace workspace, Limits limits) throws IOException {
        try {
            boolean lazy =
                    java instanceof Iterable<?> && !(java instanceof Collection<?>) && !(java instanceof TreeNode);
            if (!((lazy ? ((Iterable<?>) java).iterator() : java) instanceof Iterator<?> iterator)) {
                return Objects.requireNonNullElse(JavaValues.toValue(java, limits), List.of());
            }
            ValueSpool spool = workspace.newValueSpool();
            try {
                ConsumedInputs.elements(iterator)
                        .forEachRemaining(element -> spool.add(JavaValues.toValue(element, limits)));
            } finally {
                close(iterator);
            }
            return spool;
        } catch (ValueException e) {
            throw new SourceException(e.reason());
        }
    }

    private static void close(Iterator<?> iterator) throws IOException {
        if (iterator instanceof Closeable closeable) {
            closeable.close();
        }
    }

    /** An iterator whose first element, if it has one, was taken already. */
    private static final class Resumed implements Iterator<@Nullable Object>, Closeable {
        private final Iterator<?> rest;
        private final @Nullable Object first;
        private boolean atFirst;

        Resumed(Iterator<?> iterator) {
            rest = iterator;
            atFirst = iterator.hasNext();
            first = atFirst ? iterator.next() : null;
        }

        @Override
        public boolean hasNext() {
            return atFirst || rest.hasNext();
        }

        @Override
        public @Nullable Object next() {
            Object next = atFirst ? first : rest.next();
            atFirst = false;
            return next;
        }

        @Override
        public void close() throws IOException {
            RepeatableInputs.close(rest);
        }
    }
}
