package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.CurrentFile;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.OriginValues;
import dev.datamapper.expression.PathStepChain;
import dev.datamapper.expression.PathSteps;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunConstant;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.PathName;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles paths and the places that they start from. */
final class PathCompiler {
    private final ExpressionCompiler compiler;

    PathCompiler(ExpressionCompiler compiler) {
        this.compiler = compiler;
    }

    CompiledExpression compile(Syntax syntax, CompileScope frame) {
        if (!(syntax instanceof Syntax.Path path)) {
            CompiledExpression start = start(syntax, frame);
            frame.reads.add(start.outline(), null, start.input(), frame.usage);
            return start;
        }
        ExpressionDependencies dependence = new ExpressionDependencies();
        CompiledExpression compiled = compiler.watching(dependence, () -> path(path, frame));
        if (!dependence.isFixedForRun(frame) || !dependence.readsDocument()) {
            return compiled;
        }
        return compiled.evaluatedBy(
                frame.at(0).totals == null
                        ? new RunConstant(compiled.evaluator(), true)
                        : RunConstant.besideTotals(compiled.evaluator()));
    }

    private CompiledExpression path(Syntax.Path path, CompileScope frame) {
        Syntax start = path.start();
        List<PathSegment.Member> names = path.leadingNames();
        Walk walk;
        int walked = 0;
        if (start != null) {
            boolean variable = start instanceof Syntax.Variable || start instanceof Syntax.Parent;
            walk = new Walk(variable ? start(start, frame) : compiler.compile(start, frame), frame);
        } else if (!names.get(0).exact()
                && frame.arguments.containsKey(names.get(0).name())) {
            walk = new Walk(
                    argument(
                            Objects.requireNonNull(
                                    frame.arguments.get(names.get(0).name())),
                            frame),
                    frame);
            walked = 1;
        } else {
            walk = new Walk(element(frame, frame, path.position(), names.get(0).name()), frame);
            walk.startWith(names);
            walked = names.size();
        }
        path.segments().subList(walked, path.segments().size()).forEach(walk::follow);
        frame.reads.add(walk.outline, walk.made, walk.input, frame.usage);
        return new CompiledExpression(walk.evaluator, walk.outline, walk.input, walk.condition);
    }

    private CompiledExpression argument(CompileScope.Argument argument, CompileScope frame) {
        CompiledExpression compiled = compiler.compile(argument.syntax(), frame.forArgument(argument));
        int levels = frame.depth - argument.depth();
        Evaluator evaluator = compiled.evaluator();
        return levels == 0 || evaluator instanceof Constant
                ? compiled
                : compiled.evaluatedBy(scope -> evaluator.evaluate(scope.outer(levels)));
    }

    private CompiledExpression start(Syntax syntax, CompileScope frame) {
        if (syntax instanceof Syntax.ParameterName parameter) {
            int slot = compiler.parameterSlot(parameter.name(), parameter.position());
            Evaluator value = scope -> scope.run().parameters().get(slot);
            compiler.dependence().onParameter("$$" + parameter.name(), value);
            return CompiledExpression.computed(value);
        } else if (syntax instanceof Syntax.MessageValue message) {
            String name = message.name();
            Evaluator value = message.header()
                    ? scope -> scope.run().header(name)
                    : scope -> scope.run().variable(name);
            compiler.dependence()
                    .onMessage((message.header() ? "$headers." : "$variables.") + PathName.spell(name), value);
            frame.reads.addNamed(name);
            return CompiledExpression.computed(value);
        } else if (syntax instanceof Syntax.FileValue value) {
            return fileValue(value, frame);
        } else if (syntax instanceof Syntax.Parent parent) {
            return parent(parent, frame);
        }
        Position position = syntax.position();
        return switch (((Syntax.Variable) syntax).kind()) {
            case THIS -> element(frame, frame, position, "$this");
            case RECORD -> element(frame.at(0), frame, position, "$record");
            case POSITION -> {
                element(frame, frame, position, "$position");
                if (frame.depth == 0) {
                    frame.reads.noteEarlierRecords();
                }
                yield CompiledExpression.computed(scope -> BigDecimal.valueOf(scope.position()));
            }
            case ORIGIN_LINE -> {
                frame.reads.noteOrder();
                yield ofOrigin(frame, position, OriginValues::line);
            }
            case ORIGIN_SHEET -> ofOrigin(frame, position, OriginValues::sheet);
            case ORIGIN_FILE -> CompiledExpression.computed(OriginValues::file);
            case DOCUMENT -> {
                SourcePath document = compiler.declarations().document();
                document.read();
                compiler.dependence().onDocument();
                yield CompiledExpression.of(
                        scope -> scope.run().documentOf(scope.origin()), new Outline.Source(document));
            }
        };
    }

    private CompiledExpression fileValue(Syntax.FileValue value, CompileScope frame) {
        if (!frame.at(0).hasFileValues) {
            return compiler.invalid(
                    value.position(),
                    "there is no " + (value.key() ? "$key" : "$part")
                            + " here: only the fileName, header, trailer and headers of a target with split have one;"
                            + " a parameter is written with $$");
        }
        // It changes within a run, so nothing that is computed from it may be remembered.
        compiler.dependence().onChance();
        if (!value.key()) {
            return CompiledExpression.computed(
                    scope -> BigDecimal.valueOf(CurrentFile.of(scope.run()).part()));
        }
        frame.reads.noteUntraced();
        return CompiledExpression.computed(scope -> CurrentFile.of(scope.run()).key());
    }

    private CompiledExpression ofOrigin(CompileScope frame, Position position, Evaluator value) {
        element(frame.at(0), frame, position, "$origin");
        return CompiledExpression.computed(value);
    }

    private CompiledExpression parent(Syntax.Parent parent, CompileScope frame) {
        if (parent.levels() <= frame.depth) {
            return element(frame.at(frame.depth - parent.levels()), frame, parent.position(), "$parent");
        }
        int level = parent.levels() - frame.depth - 1;
        if (level >= frame.parents.size()) {
            return compiler.invalid(
                    parent.position(),
                    "there is no $parent here: a record has one only in steps, where source.records"
                            + " names the path to it, and only up to the first group; an envelope around it needs source.format");
        }
        element(frame.at(0), frame, parent.position(), "$parent");
        SourcePath container = frame.parents.get(level);
        container.read();
        return CompiledExpression.of(scope -> parentOf(scope.origin(), level), new Outline.Source(container));
    }

    /** A record that another input brought has none. */
    private static @Nullable Object parentOf(RecordOrigin origin, int level) {
        return level < origin.parents().size() ? origin.parents().get(level) : null;
    }

    /** The record or element of one frame, as seen from that frame or one inside it. */
    private CompiledExpression element(CompileScope owner, CompileScope from, Position position, String written) {
        if (owner.current == null) {
            return compiler.invalid(
                    position,
                    "there is no record here to read " + written + " from: use $headers, $variables or a fixed value");
        }
        compiler.dependence().onFrame(owner);
        Outline unnamed = Outline.Made.from(owner.current).rest();
        if (unnamed != null && unnamed.sources().isEmpty()) {
            from.reads.noteUntraced();
        }
        if (owner.totals != null) {
            owner.totals.readOutsideAggregate(position, written);
        }
        int levels = from.depth - owner.depth;
        return new CompiledExpression(
                levels == 0 ? Scope::current : scope -> scope.outer(levels).current(),
                owner.current,
                owner.input,
                false);
    }

    /** A path, as far as it has been followed. */
    private final class Walk {
        private final CompileScope frame;
        private Evaluator evaluator;
        private Outline outline;
        private @Nullable List<String> input;
        private @Nullable MadeField made;
        private boolean condition;

        Walk(CompiledExpression start, CompileScope frame) {
            this.frame = frame;
            evaluator = start.evaluator();
            outline = start.outline();
            input = start.input();
            condition = start.condition();
        }

        void startWith(List<PathSegment.Member> members) {
            List<FieldAccess> names = members.stream().map(this::enter).toList();
            PathName first = names.get(0).name();
            evaluator = PathSteps.fields(names);
            if (frame.inFilter && !first.isAttribute() && !first.isText()) {
                evaluator = PathSteps.refusingPlainElements(first, evaluator);
            }
        }

        void follow(PathSegment segment) {
            CompileScope inner = frame.forElementsOf(new CompiledExpression(evaluator, outline, input, false));
            if (segment instanceof PathSegment.Member member) {
                evaluator = PathStepChain.of(evaluator, PathSteps.field(enter(member)));
            } else if (segment instanceof PathSegment.Index index) {
                evaluator = PathStepChain.of(evaluator, PathSteps.index(index.index()));
            } else if (segment instanceof PathSegment.Filter filter) {
                evaluator = new FilterCompiler(compiler, frame, inner).compile(evaluator, filter.condition());
            } else if (segment instanceof PathSegment.Projection projection) {
                ExpressionDependencies dependence = new ExpressionDependencies();
                CompiledExpression each =
                        compiler.watching(dependence, () -> compiler.compile(projection.expression(), inner));
                evaluator = PathSteps.follow(
                        evaluator, PathSteps.projection(each.evaluator()), dependence.isRepeatable(frame));
                outline = each.outline();
                input = each.input();
                condition = each.condition();
                made = null;
            }
        }

        private FieldAccess enter(PathSegment.Member member) {
            PathName name = member.resolve(compiler.declarations().namespaces());
            Outline next = outline.member(name, frame.usage, member.position());
            if (next == null) {
                List<String> known =
                        outline.fields().stream().map(MadeField::name).toList();
                compiler.problem(
                        member.position(),
                        "the earlier steps give no field " + Wording.quote(member.name()) + " here"
                                + Wording.alternatives(member.name(), known));
            } else if (next instanceof Outline.Source
                    && !name.exact()
                    && name.local().contains(":")) {
                compiler.problem(
                        member.position(),
                        "the prefix of " + member.name() + " is not declared in source.namespaces:"
                                + " declare it, leave it out, or put the name in backticks if the colon is part of it");
            }
            if (outline instanceof Outline.Made object) {
                made = object.field(name).orElse(made);
            }
            outline = next == null ? Outline.computed() : next;
            input = input == null
                    ? null
                    : Stream.concat(input.stream(), Stream.of(member.name())).toList();
            condition = false;
            return new FieldAccess(name);
        }
    }
}
