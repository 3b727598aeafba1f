package dev.datamapper.expression.compiler;

import dev.datamapper.expression.ComparisonBound;
import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.ComparisonOperator;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FactorKind;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the expressions of one mapping into evaluators. It reports mapping errors and goes on, and notes which source
 * paths are read.
 */
public final class ExpressionCompiler {
    /** Named expressions that call each other twice over would otherwise grow without end. */
    private static final int MAX_NODES = 2_000_000;

    private static final int NODES_PER_LEVEL = 4;

    private Declarations declarations;
    private final PathCompiler paths = new PathCompiler(this);
    private final CallCompiler calls = new CallCompiler(this);
    private final List<NeedlessAggregate> needlessAggregates = new ArrayList<>();
    private ExpressionDependencies dependence = new ExpressionDependencies();
    private int nodes;
    private int depth;

    public ExpressionCompiler(Declarations declarations) {
        this.declarations = declarations;
    }

    public Declarations declarations() {
        return declarations;
    }

    /** A fixed value from the mapping file, which the source's way of spelling does not touch. */
    public static Constant constant(@Nullable Object value) {
        return new Constant(value instanceof String text ? Spelling.markAlone(text) : value);
    }

    public CompiledExpression compile(Syntax syntax, CompileScope frame) {
        Limits limits = declarations.settings().limits();
        if (++nodes > MAX_NODES) {
            return nodes == MAX_NODES + 1
                    ? invalid(syntax.position(), "the named expressions expand to more than " + MAX_NODES + " terms")
                    : CompiledExpression.INVALID;
        }
        if (depth / NODES_PER_LEVEL > limits.maxDepth()) {
            return invalid(syntax.position(), limits.tooDeep());
        }
        if (!frame.aggregatesRecords()) {
            NeedlessAggregate.besideTheirArgument(syntax).forEach(this::noteNeedless);
        }
        depth++;
        CompiledExpression compiled = dispatch(syntax, frame);
        depth--;
        return compiled;
    }

    /** Compiles an expression whose result may be looked at in full. */
    public Evaluator value(Syntax syntax, CompileScope frame) {
        return compile(syntax, frame).whole();
    }

    /** Compiles an expression whose result is taken as a number where it reads as one. */
    public Evaluator number(Syntax syntax, CompileScope frame) {
        CompiledExpression compiled = compile(syntax, frame);
        compiled.outline().readAsNumber();
        return compiled.whole();
    }

    /** Compiles an expression whose result is taken as true or false. */
    public Evaluator condition(Syntax syntax, CompileScope frame) {
        return value(syntax, frame.readingFor(purposeOfCondition(syntax)));
    }

    /** A bare flag that is not there is not set. */
    static PathReads.Purpose purposeOfCondition(Syntax syntax) {
        return syntax instanceof Syntax.Path path && path.isPlain()
                ? PathReads.Purpose.PRESENCE_TEST
                : PathReads.Purpose.ANY;
    }

    /** Those that are needless only if the source has one value where they read it, as a table has. */
    public List<NeedlessAggregate> needlessAggregates() {
        return Collections.unmodifiableList(needlessAggregates);
    }

    void noteNeedless(NeedlessAggregate aggregate) {
        if (aggregate.ifSingle().isEmpty()) {
            problem(aggregate.position(), aggregate.reason());
        } else {
            needlessAggregates.add(aggregate);
        }
    }

    /** Notes that a template or script reads all that lies at a path of the current record or element. */
    public void readsFromCode(List<String> path, Position position, CompileScope frame) {
        if (path.isEmpty() && frame.at(0).totals != null) {
            // It may read no record at all, which is all that it can do in a header.
            Objects.requireNonNull(frame.current).readWhole();
            return;
        }
        List<PathSegment> names = path.stream()
                .<PathSegment>map(name -> new PathSegment.Member(position, name, name.contains(":")))
                .toList();
        value(
                names.isEmpty()
                        ? new Syntax.Variable(position, Syntax.Variable.Kind.THIS)
                        : new Syntax.Path(position, null, names),
                frame);
    }

    /** Checks the named expressions that nothing calls, as far as that can be done without a place that calls them. */
    public void checkUncalledDefinitions() {
        List<SourcePath> anyParents =
                Collections.nCopies(declarations.settings().limits().maxDepth(), SourcePath.root("$parent"));
        calls.checkUncalled(CompileScope.ofRecord(Outline.computed(), anyParents)
                .withFileValues()
                .totalling(new GroupSlots()));
    }

    /** The slot of a parameter; -1, with a mapping error, when it is not declared. */
    public int parameterSlot(String name, Position position) {
        int slot = declarations.parameters().indexOf(name);
        if (slot < 0) {
            problem(
                    position,
                    "the parameter $$" + name + " is not declared under parameters"
                            + Wording.didYouMean(name, declarations.parameters()));
        }
        return slot;
    }

    /** Runs the compilation of what only one target gets, whose patterns write in that target's locale. */
    public <T> T writingIn(@Nullable Locale locale, Supplier<T> compilation) {
        Declarations around = declarations;
        declarations = around.writingIn(locale);
        T result = compilation.get();
        declarations = around;
        return result;
    }

    /** Runs a compilation, and tells through {@code found} what its result depends on. */
    public <T> T watching(ExpressionDependencies found, Supplier<T> compilation) {
        ExpressionDependencies around = dependence;
        dependence = found;
        T result = compilation.get();
        around.include(found);
        dependence = around;
        return result;
    }

    public void problem(Position position, String message) {
        declarations.problems().add(position, message);
    }

    ExpressionDependencies dependence() {
        return dependence;
    }

    CompiledExpression invalid(Position position, String message) {
        problem(position, message);
        return CompiledExpression.INVALID;
    }

    List<Evaluator> values(List<Syntax> operands, CompileScope frame) {
        return operands.stream().map(operand -> value(operand, frame)).toList();
    }

    private CompiledExpression dispatch(Syntax syntax, CompileScope frame) {
        if (syntax instanceof Syntax.Literal literal) {
            return CompiledExpression.computed(constant(literal.value()));
        } else if (syntax instanceof Syntax.Call call) {
            return calls.compile(call, frame);
        } else if (syntax instanceof Syntax.Negation negation) {
            return CompiledExpression.computed(Operators.negation(number(negation.operand(), frame)));
        } else if (syntax instanceof Syntax.Calculation calculation) {
            ExpressionDependencies dependence = new ExpressionDependencies();
            List<Evaluator> operands = watching(
                    dependence,
                    () -> calculation.operands().stream()
                            .map(operand -> number(operand, frame))
                            .toList());
            List<FactorKind> kinds = calculation.operands().stream()
                    .map(operand -> dependence.readsCurrency() ? FactorKind.RATE : Factors.kindOf(operand))
                    .toList();
            return CompiledExpression.computed(Operators.calculation(operands, calculation.operators(), kinds));
        } else if (syntax instanceof Syntax.Concatenation concatenation) {
            return CompiledExpression.computed(Operators.concatenation(values(concatenation.operands(), frame)));
        } else if (syntax instanceof Syntax.Comparison comparison) {
            return CompiledExpression.condition(comparison(comparison, frame));
        } else if (syntax instanceof Syntax.In in) {
            return CompiledExpression.condition(Operators.in(value(in.value(), frame), values(in.candidates(), frame)));
        } else if (syntax instanceof Syntax.Not not) {
            return CompiledExpression.condition(Operators.not(condition(not.operand(), frame)));
        } else if (syntax instanceof Syntax.Junction junction) {
            return CompiledExpression.condition(Operators.junction(
                    junction.all(),
                    junction.operands().stream()
                            .map(operand -> condition(operand, frame))
                            .toList()));
        }
        return syntax instanceof Syntax.Invalid ? CompiledExpression.INVALID : paths.compile(syntax, frame);
    }

    private Evaluator comparison(Syntax.Comparison comparison, CompileScope frame) {
        ComparisonOperator relation = comparison.relation();
        if (relation != ComparisonOperator.EQUAL && relation != ComparisonOperator.UNEQUAL) {
            return Operators.comparison(bound(comparison.left(), frame), relation, bound(comparison.right(), frame));
        }
        boolean testsPresence = SyntaxParts.of(comparison).stream()
                .anyMatch(side -> side instanceof Syntax.Literal literal && Values.isEmpty(literal.value()));
        CompileScope own = testsPresence ? frame.readingFor(PathReads.Purpose.PRESENCE_TEST) : frame;
        if (SyntaxParts.of(comparison).stream()
                .anyMatch(side -> side instanceof Syntax.Literal literal && literal.value() instanceof BigDecimal)) {
            return Operators.comparison(number(comparison.left(), own), relation, number(comparison.right(), own));
        }
        return Operators.comparison(value(comparison.left(), own), relation, value(comparison.right(), own));
    }

    Evaluator bound(Syntax syntax, CompileScope frame) {
        ExpressionDependencies found = new ExpressionDependencies();
        Evaluator side = watching(found, () -> number(syntax, frame));
        return found.varies(frame)
                        || found.readsDocument()
                        || found.givenValues().isEmpty()
                ? side
                : new ComparisonBound(side, found.givenValues());
    }
}
