package dev.datamapper.step;

import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.function.UnaryOperator;

/** What the steps that change a record at a path do to what is known of it. */
final class OutlineChanges {
    private OutlineChanges() {}

    static List<PathName> names(List<PathSegment.Member> members, ExpressionCompiler compiler) {
        return members.stream()
                .map(member -> member.resolve(compiler.declarations().namespaces()))
                .toList();
    }

    /**
     * Changes the object that holds the last name of a path.
     *
     * @param flattening whether the lists along the path give way to their elements
     */
    static Outline changedAt(
            Outline outline,
            List<PathName> path,
            Position position,
            boolean flattening,
            UnaryOperator<Outline> change) {
        if (path.size() == 1) {
            return change.apply(outline);
        }
        PathName name = path.get(0);
        Outline child = outline.member(name, PathUsage.SILENT, position);
        if (child == null
                || !(outline instanceof Outline.Made made)
                || made.field(name).isEmpty()) {
            // Below a field of the source, later steps simply find nothing where this one removed something.
            return outline;
        }
        MadeField field = made.field(name).orElseThrow();
        return made.with(field.holding(
                changedAt(child, path.subList(1, path.size()), position, flattening, change),
                field.repeats() && !flattening));
    }

    static Outline without(Outline outline, List<PathName> path, Position position, boolean flattening) {
        return changedAt(
                outline,
                path,
                position,
                flattening,
                container -> Outline.Made.from(container).without(path.get(path.size() - 1)));
    }
}
