package dev.datamapper.target;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What decides the file or sheet of a record. */
public final class OutputKey {
    private static final String BLANK = "blank";

    private final List<Evaluator> parts;
    private final Position position;
    private final PathReads reads;
    private final boolean readsDocument;

    OutputKey(List<Syntax> written, Outline records, ExpressionCompiler compiler) {
        CompileScope scope = CompileScope.ofRecord(records, List.of());
        ExpressionDependencies dependencies = new ExpressionDependencies();
        parts = compiler.watching(
                dependencies,
                () -> written.stream().map(part -> compiler.value(part, scope)).toList());
        position = written.get(0).position();
        reads = scope.reads();
        readsDocument = dependencies.readsDocument();
    }

    public Position position() {
        return position;
    }

    public PathReads reads() {
        return reads;
    }

    boolean readsDocument() {
        return readsDocument;
    }

    KeySlots slots() {
        return KeySlots.all(parts.size());
    }

    @Nullable
    Object[] of(Scope record) {
        @Nullable Object[] values = new Object[parts.size()];
        try {
            for (int i = 0; i < values.length; i++) {
                values[i] = parts.get(i).single(record);
            }
        } catch (ValueException e) {
            throw e.at(position);
        }
        return values;
    }

    /** What {@code $key} gives: the one part, or a list of several. */
    static @Nullable Object asValue(@Nullable Object[] key) {
        return key.length == 1 ? key[0] : Arrays.asList(key);
    }

    /** A value of {@code $key} as words for a name. */
    static String label(@Nullable Object key) {
        List<? extends @Nullable Object> several = Values.asList(key);
        if (several != null) {
            return several.stream().map(OutputKey::label).collect(Collectors.joining("-"));
        }
        String text = Values.text(key);
        return text.isBlank() ? BLANK : text;
    }
}
