package dev.datamapper.expression;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Segment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Name;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles paths and the places that they start from. */
final class PathCompiler {
    private final Compiler compiler;

    PathCompiler(Compiler compiler) {
        this.compiler = compiler;
    }

    Compiled compile(Syntax syntax, Frame frame) {
        if (!(syntax instanceof Syntax.Path path)) {
            Compiled start = start(syntax, frame);
            frame.reads.add(start.outline(), null, start.input(), frame.usage);
            return start;
        }
        Dependence dependence = new Dependence();
        Compiled compiled = compiler.watching(dependence, () -> path(path, frame));
        return dependence.isFixedForRun(frame) && dependence.readsDocument() && frame.at(0).totals == null
                ? compiled.evaluatedBy(Operators.oncePerRun(compiled.evaluator()))
                : compiled;
    }

    private Compiled path(Syntax.Path path, Frame frame) {
        Syntax start = path.start();
        List<Segment.Member> names = path.leadingNames();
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
        return new Compiled(walk.evaluator, walk.outline, walk.input, walk.condition);
    }

    private Compiled argument(Frame.Argument argument, Frame frame) {
        Compiled compiled = compiler.compile(argument.syntax(), frame.forArgument(argument));
        int levels = frame.depth - argument.depth();
        Evaluator evaluator = compiled.evaluator();
        return levels == 0 || evaluator instanceof Constant
                ? compiled
                : compiled.evaluatedBy(scope -> evaluator.evaluate(scope.outer(levels)));
    }

    private Compiled start(Syntax syntax, Frame frame) {
        if (syntax instanceof Syntax.Parameter parameter) {
            int slot = compiler.parameterSlot(parameter.name(), parameter.position());
            Evaluator value = scope -> scope.run().parameters().get(slot);
            compiler.dependence().onParameter("$$" + parameter.name(), value);
            return Compiled.computed(value);
        } else if (syntax instanceof Syntax.MessageValue message) {
            String name = message.name();
            Evaluator value = message.header()
                    ? scope -> scope.run().header(name)
                    : scope -> scope.run().variable(name);
            compiler.dependence().onMessage((message.header() ? "$headers." : "$variables.") + Name.spell(name), value);
            return Compiled.computed(value);
        } else if (syntax instanceof Syntax.Parent parent) {
            return parent(parent, frame);
        }
        Position position = syntax.position();
        return switch (((Syntax.Variable) syntax).kind()) {
            case THIS -> element(frame, frame, position, "$this");
            case RECORD -> element(frame.at(0), frame, position, "$record");
            case POSITION -> {
                element(frame, frame, position, "$position");
                yield Compiled.computed(scope -> BigDecimal.valueOf(scope.position()));
            }
            case ORIGIN_LINE -> ofOrigin(frame, position, RecordPlace::line);
            case ORIGIN_SHEET -> ofOrigin(frame, position, RecordPlace::sheet);
            case ORIGIN_FILE -> Compiled.computed(RecordPlace::file);
            case DOCUMENT -> {
                SourcePath document = compiler.declarations().document();
                document.read();
                compiler.dependence().onDocument();
                yield Compiled.of(scope -> scope.run().document(), new Outline.Source(document));
            }
        };
    }

    private Compiled ofOrigin(Frame frame, Position position, Evaluator value) {
        element(frame.at(0), frame, position, "$origin");
        return Compiled.computed(value);
    }

    private Compiled parent(Syntax.Parent parent, Frame frame) {
        if (parent.levels() <= frame.depth) {
            return element(frame.at(frame.depth - parent.levels()), frame, parent.position(), "$parent");
        }
        int level = parent.levels() - frame.depth - 1;
        if (level >= frame.parents.size()) {
            return compiler.invalid(
                    parent.position(),
                    "there is no $parent here: a record has one only where source.records"
                            + " names the path to it, and only up to the first group");
        }
        element(frame.at(0), frame, parent.position(), "$parent");
        SourcePath holder = frame.parents.get(level);
        holder.read();
        return Compiled.of(scope -> scope.origin().parents().get(level), new Outline.Source(holder));
    }

    /** The record or element of one frame, as seen from that frame or one inside it. */
    private Compiled element(Frame owner, Frame from, Position position, String written) {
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
        return new Compiled(
                levels == 0 ? Scope::current : scope -> scope.outer(levels).current(),
                owner.current,
                owner.input,
                false);
    }

    /** A path, as far as it has been followed. */
    private final class Walk {
        private final Frame frame;
        private Evaluator evaluator;
        private Outline outline;
        private @Nullable List<String> input;
        private @Nullable MadeField made;
        private boolean condition;

        Walk(Compiled start, Frame frame) {
            this.frame = frame;
            evaluator = start.evaluator();
            outline = start.outline();
            input = start.input();
            condition = start.condition();
        }

        void startWith(List<Segment.Member> members) {
            List<FieldAccess> names = members.stream().map(this::enter).toList();
            Name first = names.get(0).name();
            evaluator = Moves.fields(names);
            if (frame.inFilter && !first.isAttribute() && !first.isText()) {
                evaluator = Moves.refusingPlainElements(first, evaluator);
            }
        }

        void follow(Segment segment) {
            Frame inner = frame.forElementsOf(new Compiled(evaluator, outline, input, false));
            if (segment instanceof Segment.Member member) {
                evaluator = MoveChain.of(evaluator, Moves.field(enter(member)));
            } else if (segment instanceof Segment.Index index) {
                evaluator = MoveChain.of(evaluator, Moves.index(index.index()));
            } else if (segment instanceof Segment.Filter filter) {
                evaluator = new FilterCompiler(compiler, frame, inner).compile(evaluator, filter.condition());
            } else if (segment instanceof Segment.Projection projection) {
                Dependence dependence = new Dependence();
                Compiled each = compiler.watching(dependence, () -> compiler.compile(projection.expression(), inner));
                evaluator = Moves.follow(evaluator, Moves.projection(each.evaluator()), dependence.isRepeatable(frame));
                outline = each.outline();
                input = each.input();
                condition = each.condition();
                made = null;
            }
        }

        private FieldAccess enter(Segment.Member member) {
            Name name = member.resolve(compiler.declarations().namespaces());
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
