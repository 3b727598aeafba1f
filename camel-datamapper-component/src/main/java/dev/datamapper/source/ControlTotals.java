package dev.datamapper.source;

import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.compiler.GroupSlots;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.ComparisonOperator;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The compiled {@code source.checks}. */
public final class ControlTotals {
    /** One part of a check. The sides of a comparison are computed apart, so that both can be shown. */
    record Test(
            Position position,
            String text,
            Evaluator left,
            @Nullable ComparisonOperator relation,
            @Nullable Evaluator right,
            PathReads reads) {
        private static final int MAX_SHOWN = 60;

        /** @param subject says which element is checked */
        void verify(Scope scope, String subject, SensitivePaths sensitive) {
            boolean hidden = sensitive.taint(reads);
            String fault;
            try {
                fault = fault(scope, hidden);
            } catch (ValueException e) {
                fault = hidden ? e.reasonWithoutData() : e.reason();
            }
            if (fault != null) {
                throw new SourceException(position.file() + ":" + position.line() + ": the check '" + text + "' fails"
                        + subject + ": " + fault);
            }
        }

        private @Nullable String fault(Scope scope, boolean hidden) {
            if (relation == null || right == null) {
                return Operators.holds(left, scope) ? null : "it does not hold";
            }
            Object first = left.single(scope);
            Object second = right.single(scope);

            boolean absent =
                    (Values.isEmpty(first) && !(right instanceof Constant constant && Values.isEmpty(constant.value())))
                            || (Values.isEmpty(second) && !(right instanceof Constant));
            return !absent && relation.holds(first, second, scope.conversions())
                    ? null
                    : "the left side is " + shown(first, second, hidden) + " and the right side is "
                            + shown(second, first, hidden);
        }

        /** A total and what it is held against are shown with all their digits. */
        private static String shown(@Nullable Object value, @Nullable Object other, boolean hidden) {
            if (Values.isEmpty(value)) {
                return "absent";
            } else if (hidden) {
                return Masking.HIDDEN;
            } else if (value instanceof BigDecimal) {
                return Wording.cut(Values.text(value), MAX_SHOWN);
            }
            return other instanceof BigDecimal
                            && Values.isText(value)
                            && !Values.text(value).contains("@")
                    ? "'" + Wording.cut(Values.text(value), MAX_SHOWN) + "'"
                    : Values.describe(value);
        }
    }

    /**
     * A check of every element at a path.
     *
     * @param running null where the element is tested once it is whole
     */
    public record OfEach(
            SourceDefinition.RecordPath path,
            SourcePath element,
            @Nullable Evaluator filter,
            List<Test> tests,
            @Nullable BatchTotals running) {}

    private final List<OfEach> ofEach = new ArrayList<>();
    final List<Test> ofAll = new ArrayList<>();
    final GroupAggregator aggregator;

    private final PathReads totalsRead;

    private boolean elementsReadDocument;

    public ControlTotals(List<SourceDefinition.Check> definitions, UsedPaths reads, ExpressionCompiler compiler) {
        GroupSlots totals = new GroupSlots();
        CompileScope ofRecords = reads.frame();
        totalsRead = ofRecords.reads();
        for (SourceDefinition.Check check : definitions) {
            SourceDefinition.RecordPath path = check.each();
            if (path == null) {
                ofAll.addAll(tests(
                        check.condition(),
                        check.text(),
                        ofRecords.forField(false).totalling(totals),
                        compiler));
                GroupAggregator.refuseStrayPaths(totals, compiler);
                continue;
            }
            ExpressionDependencies dependence = new ExpressionDependencies();
            ofEach.add(compiler.watching(dependence, () -> ofEach(check, path, reads.recordPath(), compiler)));
            elementsReadDocument |= dependence.readsDocument();
        }
        aggregator = new GroupAggregator(totals);
    }

    public List<OfEach> ofEach() {
        return ofEach;
    }

    /** What the checks of all records read. */
    public PathReads totalsRead() {
        return totalsRead;
    }

    private static OfEach ofEach(
            SourceDefinition.Check check,
            SourceDefinition.RecordPath path,
            List<PathName> recordPath,
            ExpressionCompiler compiler) {
        List<PathName> names = path.names();
        SourcePath element =
                SourcePath.root(names.stream().map(PathName::toString).collect(Collectors.joining(".")));
        CompileScope frame = CompileScope.ofRecord(new Outline.Source(element), List.of());
        boolean holdsRecords = names.size() < recordPath.size()
                && recordPath.subList(0, names.size()).equals(names);
        if (holdsRecords
                && path.filter() == null
                && BatchTotals.suit(check.condition(), recordPath.get(names.size()), compiler.declarations())) {
            GroupSlots totals = new GroupSlots();
            List<Test> tests = tests(check.condition(), check.text(), frame.totalling(totals), compiler);
            return new OfEach(path, element, null, tests, new BatchTotals(recordPath.get(names.size()), totals));
        }
        Evaluator filter = path.filter() == null ? null : compiler.value(path.filter(), frame);
        return new OfEach(path, element, filter, tests(check.condition(), check.text(), frame, compiler), null);
    }

    private static List<Test> tests(Syntax condition, String text, CompileScope frame, ExpressionCompiler compiler) {
        if (condition instanceof Syntax.Junction junction && junction.all()) {
            return junction.operands().stream()
                    .flatMap(part -> tests(part, text, frame, compiler).stream())
                    .toList();
        }
        if (condition instanceof Syntax.Comparison comparison) {
            return List.of(new Test(
                    condition.position(),
                    text,
                    compiler.value(comparison.left(), frame),
                    comparison.relation(),
                    compiler.value(comparison.right(), frame),
                    frame.reads()));
        }
        return List.of(
                new Test(condition.position(), text, compiler.value(condition, frame), null, null, frame.reads()));
    }

    boolean readDocumentPerRecord() {
        return elementsReadDocument || aggregator.readsDocumentPerRecord();
    }
}
