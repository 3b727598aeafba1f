package dev.datamapper.step;

import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.FieldAccess;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.keyed.JoinTable;
import dev.datamapper.spill.SortKey;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code join}: the record with the rows of another input that have its key. */
final class JoinStep implements Step {

    /** What becomes of the rows that match no record. */
    enum Orphans {
        REJECT,
        IGNORE,
        KEEP
    }

    private static final StepTraits KEEPING_ORPHANS =
            new StepTraits(Flow.BLOCKING, Records.EXPANDED, Fields.KEPT, Reliance.KEYS);

    private record KeyPair(Syntax ours, Syntax theirs, String ourText, String theirText) {

        static KeyPair of(Node ours, Node theirs, NodeReader reader) {
            Syntax own = reader.expression(ours);
            return new KeyPair(
                    own, ours.equals(theirs) ? own : reader.expression(theirs), textOf(ours), textOf(theirs));
        }

        private static String textOf(Node node) {
            return node instanceof Node.Scalar scalar ? scalar.text().strip() : "";
        }
    }

    private record Options(
            Positioned<String> input,
            List<KeyPair> by,
            Positioned<String> as,
            boolean many,
            boolean required,
            Orphans orphans) {}

    static final class Type extends StepType {

        Type() {
            super(
                    "Adds the rows of another input that have the record's key",
                    new StepTraits(Flow.BLOCKING, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.KEYS),
                    new StepOption(
                            "join",
                            Kind.INPUT,
                            "Input",
                            "The entry of inputs whose rows are matched with the records."),
                    new StepOption(
                                    "by",
                                    Kind.KEY_PAIRS,
                                    "Keys",
                                    "What both sides match by: one name, a list, or a table of ours to theirs.")
                            .withExample("EmpId: EmployeeNo"),
                    new StepOption(
                            "as",
                            Kind.NAME,
                            "Name of the match",
                            "The top-level name for the match; by default the input's."),
                    new StepOption(
                            "many", Kind.FLAG, "Many rows", "The record gets the list of its rows, perhaps empty."),
                    new StepOption("required", Kind.FLAG, "Required", "A record without a match is a record error."),
                    StepOption.choice(
                            "orphans",
                            "Rows without a record",
                            "What happens to rows that match no record. auto rejects them with many, and else ignores them.",
                            "auto",
                            "reject",
                            "ignore",
                            "keep"));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            Positioned<String> input = written.input("join");
            List<KeyPair> by = keyPairs(written);
            Positioned<String> as = written.name("as");
            boolean many = written.flag("many");
            boolean required = written.flag("required");
            Orphans orphans = switch (written.choice("orphans")) {
                case "auto" -> many ? Orphans.REJECT : Orphans.IGNORE;
                case "reject" -> Orphans.REJECT;
                case "keep" -> Orphans.KEEP;
                default -> Orphans.IGNORE;
            };
            return before -> input == null
                    ? new UnreadableStep(Outline.computed())
                    : new JoinStep(new Options(input, by, as != null ? as : input, many, required, orphans), before);
        }

        private static List<KeyPair> keyPairs(StepYaml written) {
            NodeReader reader = written.reader();
            List<KeyPair> pairs = new ArrayList<>();
            for (Node item : written.items("by", Kind.KEY_PAIRS)) {
                if (item instanceof Node.Table table) {
                    table.entries().forEach(pair -> pairs.add(KeyPair.of(pair.key(), pair.value(), reader)));
                } else {
                    pairs.add(KeyPair.of(item, item, reader));
                }
            }
            if (pairs.isEmpty()) {
                reader.problem(
                        written.argument().position(),
                        "a join needs its key under by, as in by: Id or by: {OurId: TheirId}");
            }
            return pairs;
        }
    }

    final NamedInput input;
    final Evaluator[] ourKey;
    final Evaluator[] theirKey;
    final String ourKeyText;
    final String theirKeyText;
    final boolean many;
    final boolean required;
    final Orphans orphans;

    /** For each part of the key, the names under which a kept orphan has it. */
    final List<List<FieldAccess>> keyNames = new ArrayList<>();

    /** For each of those names, the shape of an object that has only it. */
    final Map<FieldAccess, Shape> keyShapes = new HashMap<>();

    final FieldOverlay overlay = new FieldOverlay(Map.of(), Map.of());
    private final List<Match> matches = new ArrayList<>();
    private final boolean numbersRows;
    private final Shape addition;
    private final ShapeCache<FieldOverlay.Placement> placements;
    private final Outline output;

    private JoinStep(Options options, StepInput before) {
        input = before.inputs().use(options.input());
        ourKeyText = options.by().stream().map(KeyPair::ourText).collect(Collectors.joining(", "));
        theirKeyText = options.by().stream().map(KeyPair::theirText).collect(Collectors.joining(", "));
        many = options.many();
        required = options.required();
        orphans = options.orphans();
        ExpressionCompiler compiler = before.expressions();
        CompileScope row = CompileScope.ofRecord(input.records(), List.of());
        ourKey = new Evaluator[options.by().size()];
        theirKey = new Evaluator[ourKey.length];
        for (int i = 0; i < ourKey.length; i++) {
            CompileScope ours = before.scope().forField(false);
            CompileScope theirs = row.forField(false);
            ourKey[i] = compiler.value(options.by().get(i).ours(), ours);
            theirKey[i] = input.expressions().value(options.by().get(i).theirs(), theirs);
            matches.add(new Match(ours.reads(), theirs.reads()));
        }
        before.scope().reads().include(row.reads());
        numbersRows = row.reads().dependsOnOrder();
        if (orphans == Orphans.KEEP) {
            options.by().forEach(pair -> keyNames.add(namesOf(pair.ours(), compiler)));
            keyNames.stream()
                    .flatMap(List::stream)
                    .forEach(name ->
                            keyShapes.put(name, Shape.of(List.of(name.name().local()))));
        }
        String as = options.as().value();
        addition = Shape.of(List.of(as));
        placements = new ShapeCache<>(shape -> overlay.placement(shape, addition));
        PathReads rows = new PathReads();
        rows.addWhole(input.records());
        output = Outline.Made.from(before.records())
                .replacing(new MadeField(
                        as, options.as().position(), input.records(), rows, MadeField.Role.PLAIN, many, 0, null));
    }

    private static List<FieldAccess> namesOf(Syntax key, ExpressionCompiler compiler) {
        if (key instanceof Syntax.Path path && path.isPlain()) {
            return OutlineChanges.names(path.leadingNames(), compiler).stream()
                    .map(FieldAccess::new)
                    .toList();
        } else if (!(key instanceof Syntax.Invalid)) {
            compiler.problem(
                    key.position(),
                    "orphans: keep puts a row's key into a record, so our side of by must be a name: compute it in a set step before");
        }
        return List.of();
    }

    /** The record with its match. */
    Struct joined(@Nullable Object record, @Nullable Object match) {
        Struct base = FieldOverlay.object(record);
        FieldOverlay.Placement placement = placements.get(base.shape());
        if (placement.namesakes().length > 0) {
            return overlay.apply(base, new Struct(addition, new @Nullable Object[] {match}));
        }
        @Nullable Object[] slots = base.copySlots(placement.shape().size());
        slots[placement.slots()[0]] = match;
        return base.changed(placement.shape(), slots);
    }

    @Override
    public Outline output() {
        return output;
    }

    @Override
    public StepTraits traits(StepTraits ofType) {
        return orphans == Orphans.KEEP ? KEEPING_ORPHANS : ofType;
    }

    @Override
    public List<Match> matches() {
        return matches;
    }

    @Override
    public boolean merges() {
        return true;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return RunningJoin.reading(this, wiring);
    }

    @Override
    public RunningStep startInPartition(RunningStep.Wiring wiring, GroupMemory memory) {
        return RunningJoin.inPartition(this, wiring);
    }

    @Override
    public boolean lostRows(StepContext context) {
        return context.input(input).rejected() > 0;
    }

    /** A rejected row is missing from its record, and the rows of a rejected record become orphans. */
    @Override
    public RejectTally passOn(RejectTally rejects, String label, StepContext context) {
        long rows = context.input(input).rejected();
        return rows > 0 || orphans == Orphans.KEEP ? rejects.plus(rows).mixedBy(label) : rejects;
    }

    @Override
    public @Nullable Spreading spreading() {

        return numbersRows
                ? null
                : new Spreading.ByKey() {
                    @Override
                    public @Nullable SortKey keyOf(Scope record, SortKey reused) {
                        return filed(ourKey, record, reused);
                    }

                    @Override
                    public NamedInput other() {
                        return input;
                    }

                    @Override
                    public @Nullable SortKey keyOfRow(Scope row, SortKey reused) {
                        return filed(theirKey, row, reused);
                    }

                    private @Nullable SortKey filed(Evaluator[] parts, Scope record, SortKey reused) {
                        @Nullable Object[] key = RunningJoin.key(parts, record);
                        return JoinTable.isEmpty(key) ? null : JoinTable.nearKey(key, record.limits(), reused);
                    }
                };
    }
}
