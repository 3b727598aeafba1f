package dev.datamapper.step;

import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.keyed.JoinTable;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordLimit;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.SortKey;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code changes}: the records that were added, changed or removed since a snapshot, or since another input. */
final class ChangesStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "Only what was added, changed or removed since the last feed",
                    new StepTraits(Flow.BLOCKING, Records.COMPARED, Fields.KEPT, Reliance.KEYS),
                    new StepOption(
                            "changes",
                            Kind.EXPRESSIONS,
                            "Keys",
                            "The records that were added, changed or removed, told apart by these keys."),
                    new StepOption(
                                    "persist",
                                    Kind.TEXT,
                                    "Snapshot",
                                    "The name of the snapshot to compare with. It is saved after each delivery.")
                            .withExample("carrier-a"),
                    new StepOption(
                            "since",
                            Kind.INPUT,
                            "Earlier input",
                            "The entry of inputs to compare with, in place of a snapshot."),
                    new StepOption(
                                    "as",
                                    Kind.NAME,
                                    "Name of the change",
                                    "The field that says added, changed or removed. Default: Change.")
                            .withExample(DEFAULT_NAME),
                    new StepOption("ignore", Kind.EXPRESSIONS, "Ignore", "Fields whose changes do not count."),
                    new StepOption(
                            "previous", Kind.NAME, "Name of the earlier record", "A field for the record as it was."),
                    new StepOption(
                                    "maxRemoved",
                                    Kind.TEXT,
                                    "Most removed",
                                    "A count or a percentage of removed records past which the run fails. By default"
                                            + " it fails past both 10 records and 10%, or past half.")
                            .withExample("25%"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            NodeReader reader = written.reader();
            Position position = written.argument().position();
            Options options = new Options(
                    written.expressions(),
                    textOf(written.argument()),
                    written.text("persist"),
                    written.input("since"),
                    Objects.requireNonNullElse(written.name("as"), new Positioned<>(position, DEFAULT_NAME)),
                    written.paths("ignore"),
                    written.name("previous"),
                    limit(written.text("maxRemoved"), reader));
            if (options.persist != null && options.since != null) {
                reader.problem(options.since.position(), "changes takes persist or since, not both");
            } else if (options.persist == null && options.since == null) {
                reader.problem(
                        position,
                        "changes needs something to compare with: persist, the name of a snapshot, or since, an input");
            } else if (options.persist != null && options.persist.value().isBlank()) {
                reader.problem(options.persist.position(), "persist needs a name");
            }
            if (options.previous != null && options.previous.value().equals(options.as.value())) {
                reader.problem(options.previous.position(), "as and previous need different names");
            }
            return input -> new ChangesStep(options, input);
        }

        private static String textOf(Node keys) {
            if (keys instanceof Node.Sequence list) {
                return list.items().stream().map(Type::textOf).collect(Collectors.joining(", "));
            }
            return keys instanceof Node.Scalar key ? key.text().strip() : "";
        }

        private static @Nullable RecordLimit limit(@Nullable Positioned<String> text, NodeReader reader) {
            try {
                return text == null ? null : RecordLimit.parse("maxRemoved", text.value());
            } catch (IllegalArgumentException e) {
                reader.problem(Objects.requireNonNull(text).position(), String.valueOf(e.getMessage()));
                return null;
            }
        }
    }

    record Options(
            List<Syntax> keys,
            String keyText,
            @Nullable Positioned<String> persist,
            @Nullable Positioned<String> since,
            Positioned<String> as,
            List<Syntax.Path> ignore,
            @Nullable Positioned<String> previous,
            @Nullable RecordLimit maxRemoved) {}

    /** The input that stands for the earlier feed, and the keys as its records give them. */
    record EarlierInput(NamedInput input, List<Evaluator> keys) {}

    private static final String DEFAULT_NAME = "Change";

    final Options options;
    final List<Evaluator> keys;
    final @Nullable EarlierInput since;
    final @Nullable DroppedFields ignored;

    /** The names of {@code as} and, if it is given, {@code previous}. */
    final Shape additions;

    private final Outline output;

    private ChangesStep(Options options, StepInput input) {
        this.options = options;
        ExpressionCompiler compiler = input.expressions();
        keys = keys(compiler, input.scope());
        ignored = options.ignore.isEmpty()
                ? null
                : new DroppedFields(options.ignore, input.records(), input.scope(), compiler);
        Outline records = input.records();
        if (options.since != null) {
            NamedInput earlier = input.inputs().use(options.since);
            since = new EarlierInput(earlier, keys(compiler, CompileScope.ofRecord(earlier.records(), List.of())));
            earlier.records().readWhole();
        } else {
            since = null;
        }
        records.readWhole();
        List<Positioned<String>> names =
                Stream.of(options.as, options.previous).filter(Objects::nonNull).toList();
        additions = Shape.of(names.stream().map(Positioned::value).toList());
        Outline.Made made = Outline.Made.from(records);
        for (Positioned<String> name : names) {
            if (made.field(PathName.of(name.value())).isPresent()) {
                compiler.problem(name.position(), nameIsTaken(name.value()));
            }
        }
        made = made.with(
                MadeField.plain(options.as.value(), options.as.position(), Outline.computed(), new PathReads()));
        output = options.previous == null ? made : made.with(wholeRecord(options.previous, records, compiler));
    }

    private List<Evaluator> keys(ExpressionCompiler compiler, CompileScope scope) {
        return options.keys.stream().map(key -> compiler.value(key, scope)).toList();
    }

    private static MadeField wholeRecord(Positioned<String> name, Outline records, ExpressionCompiler compiler) {
        CompileScope scope = CompileScope.ofRecord(records, List.of());
        compiler.compile(new Syntax.Variable(name.position(), Syntax.Variable.Kind.RECORD), scope);
        return MadeField.plain(name.value(), name.position(), records, scope.reads());
    }

    String nameIsTaken(String name) {
        return "the records have a field " + Wording.quote(name) + " already: choose another name with "
                + (name.equals(options.as.value()) ? "as" : "previous");
    }

    @Override
    public Outline output() {
        return output;
    }

    @Override
    public @Nullable Positioned<String> snapshot() {
        return options.persist;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningChanges(this, wiring);
    }

    /** A snapshot is one file in the order of its keys, so only two inputs can be compared in shares. */
    @Override
    public @Nullable Spreading spreading() {
        EarlierInput earlier = since;
        return earlier == null
                ? null
                : new Spreading.ByKey() {
                    @Override
                    public SortKey keyOf(Scope record, SortKey reused) {
                        return JoinTable.nearKey(KeyedFeed.keyOf(keys, record), record.limits(), reused);
                    }

                    @Override
                    public NamedInput other() {
                        return earlier.input();
                    }

                    @Override
                    public SortKey keyOfRow(Scope row, SortKey reused) {
                        return JoinTable.nearKey(KeyedFeed.keyOf(earlier.keys(), row), row.limits(), reused);
                    }

                    @Override
                    public void verify(RunningStep.Counts ofAll, long rows) {
                        new RemovalGuard(options.maxRemoved()).checkTotals(ofAll.added(), rows);
                    }
                };
    }
}
