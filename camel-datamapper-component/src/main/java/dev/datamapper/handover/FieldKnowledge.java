package dev.datamapper.handover;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.DateSettings;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlannedOutput;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one run knows of fields beyond their values: which are never lists, which are empty only because the source lacked
 * a path, and which are sensitive. It is worked out when the next mapping asks.
 *
 * @param target the one whose output it tells of
 * @param isTable whether the source was one, so that each field of a record is one value
 * @param missing the source paths that no record had, and that the mapping does not expect to be absent
 * @param earlier that of the mapping whose records this one read, if any
 * @param keepsColumnNames whether the names that pass through match as loosely as those of columns
 * @param seen the source paths that the output may not show
 * @param droppedAny whether a record was not passed on
 */
public record FieldKnowledge(
        Plan plan,
        TargetPlan target,
        boolean isTable,
        Set<SourcePath> missing,
        SensitivePaths sensitive,
        @Nullable FieldKnowledge earlier,
        boolean keepsColumnNames,
        DecimalCommas decimalCommas,
        FieldsSeen seen,
        boolean droppedAny) {
    private static final DateSettings DEFAULT_DATES = new DateSettings(CompileSettings.DEFAULT_FIRST_YEAR, null);

    /** The same for the output of another target. */
    public FieldKnowledge of(TargetPlan other) {
        return new FieldKnowledge(
                plan, other, isTable, missing, sensitive, earlier, keepsColumnNames, decimalCommas, seen, droppedAny);
    }

    /** As if all its records came from one of the mappings that made the parts of its body. */
    public FieldKnowledge after(FieldKnowledge ofPart) {
        return new FieldKnowledge(
                plan, target, isTable, missing, sensitive, ofPart, keepsColumnNames, decimalCommas, seen, droppedAny);
    }

    public boolean hasSensitive() {
        return !sensitive.isEmpty();
    }

    public List<List<String>> sensitiveOutput(SourceDefinition readBy) {
        if (namesColumnsAnew(readBy) || !target.readBack().keepsRecords()) {
            return SensitivePaths.EVERY_PATH;
        }
        // A route may make one body of several targets' files.
        return plan.outputs().stream()
                .map(PlannedOutput::target)
                .flatMap(each -> Stream.concat(
                        Stream.of(each.records()), each.summaries().stream().map(summary -> summary.outline())))
                .flatMap(outline -> sensitive.after(outline).stream())
                .distinct()
                .toList();
    }

    /** Then any of its columns may hold a sensitive value. */
    private boolean namesColumnsAnew(SourceDefinition readBy) {
        TableOptions table = readBy.options().values().get(TableOptions.class, TableOptions.DEFAULT);
        List<String> declared =
                table.columns().stream().map(TableOptions.Column::name).toList();
        List<String> written =
                target.records().fields().stream().map(MadeField::name).toList();
        return !table.layouts().isEmpty() || (!declared.isEmpty() && !declared.equals(written));
    }

    public boolean hasAbsent() {
        return !missing.isEmpty() || (earlier != null && earlier.hasAbsent());
    }

    /** Shows the run what the earlier mappings saw, in records that they dropped, of the fields that it reads as numbers. */
    public void noticeDecimalCommas(Conversions conversions) {
        if (earlier != null && earlier.sawDecimalCommas()) {
            plan.input()
                    .source()
                    .reads()
                    .record()
                    .below()
                    .filter(SourcePath::isNumber)
                    .flatMap(path -> earlier.decimalCommasBehind(path.names()))
                    .forEach(conversions::noticeNumber);
        }
    }

    /** Shows the run how the earlier mappings' source spells dates, as far as its own does not say. */
    public void passOnDates(Conversions conversions) {
        if (earlier != null && earlier.hasDateSettings()) {
            conversions.inheritDates(dateSettings());
        }
    }

    /** For a next mapping that may get this run's texts without their locale. */
    public void warnOfLocale(Plan next, Conversions conversions) {
        Locale locale = dateSettings().locale();
        if (locale != null
                && next.input()
                        .source()
                        .reads()
                        .record()
                        .below()
                        .filter(SourcePath::isNumber)
                        .anyMatch(path -> mayBeSourceText(path.names()))) {
            conversions.suspectLocale(locale);
        }
    }

    private boolean mayBeSourceText(List<PathName> names) {
        Way way = follow(names);
        return way.inSource != null
                || (!way.made.isEmpty()
                        && !way.made
                                .get(way.made.size() - 1)
                                .outline()
                                .textSources()
                                .isEmpty());
    }

    public boolean hasDateSettings() {
        return !dateSettings().equals(DEFAULT_DATES);
    }

    private DateSettings dateSettings() {
        SourceDefinition own = plan.definition().source();
        DateSettings before = earlier == null ? DEFAULT_DATES : earlier.dateSettings();
        return new DateSettings(
                own.firstYear() != DEFAULT_DATES.firstYear() ? own.firstYear() : before.firstYear(),
                own.options().locale() != null ? own.options().locale() : before.locale());
    }

    boolean sawDecimalCommas() {
        return !decimalCommas.isEmpty() || (earlier != null && earlier.sawDecimalCommas());
    }

    private Stream<Object> decimalCommasBehind(List<PathName> output) {
        List<PathName> names = follow(output).inSource;
        return names == null || names.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.ofNullable(decimalCommas.in(names.get(names.size() - 1))),
                        earlier == null ? Stream.empty() : earlier.decimalCommasBehind(names));
    }

    /** The aggregates within a record that this source gives only one value. */
    public List<NeedlessAggregate> needlessAggregates() {
        return plan.input().needlessAggregates().stream()
                .filter(aggregate -> aggregate.ifSingle().stream().allMatch(this::isSingle))
                .toList();
    }

    private boolean isSingle(SourcePath path) {
        return path.root().equals(plan.input().source().reads().record()) && isSingleInSource(path.names());
    }

    /** The path that no record of an earlier mapping's source had, and that a path of this one's was made from. */
    public @Nullable SourcePath absentBehind(SourcePath path) {
        return earlier != null
                        && path.root().equals(plan.input().source().reads().record())
                ? earlier.absentBehindOutput(path.names())
                : null;
    }

    /** Whether an earlier mapping knew this path of the source, although no record that it gave out may show it. */
    public boolean wasKnownEarlier(SourcePath path) {
        return earlier != null
                && path.root().equals(plan.input().source().reads().record())
                && earlier.knowsOutput(path.names());
    }

    boolean knowsOutput(List<PathName> names) {
        Way way = follow(names);
        for (int i = 0; i < way.made.size(); i++) {
            String made = way.made.get(i).name();
            if (names.get(i).match(keepsColumnNames ? FieldName.column(made) : FieldName.read(made))
                    == PathName.Match.NONE) {
                return false;
            }
        }
        return way.made.size() == names.size()
                || (way.inSource != null
                        && (seen.has(way.inSource) || (earlier != null && earlier.knowsOutput(way.inSource))));
    }

    /** Whether this path of the source can only be a column of a table that an earlier mapping passed on. */
    public boolean isEarlierColumn(SourcePath path) {
        return earlier != null
                && plan.input().source().reads().record().equals(path.parent())
                && earlier.passesColumn(path.names());
    }

    private boolean passesColumn(List<PathName> names) {
        Way way = follow(names);
        return way.made.isEmpty()
                && names.equals(way.inSource)
                && (earlier != null
                        ? earlier.passesColumn(names)
                        : isTable && plan.input().source().isColumn(names));
    }

    private boolean isSingleInSource(List<PathName> names) {
        if (earlier != null && earlier.isSingleInOutput(names)) {
            return true;
        }
        return isTable && plan.input().source().isColumn(names);
    }

    private boolean isSingleInOutput(List<PathName> names) {
        Way way = follow(names);
        if (way.made.stream().anyMatch(MadeField::repeats)) {
            return false;
        } else if (way.made.size() < names.size()) {
            return way.inSource != null && isSingleInSource(way.inSource);
        }
        Set<SourcePath> conditions =
                names.isEmpty() ? null : way.made.get(names.size() - 1).singleIf();
        return conditions != null && conditions.stream().allMatch(this::isSingle);
    }

    private @Nullable SourcePath absentBehindOutput(List<PathName> names) {
        Way way = follow(names);
        for (MadeField field : way.made) {
            for (SourcePath path : field.outline() instanceof Outline.Made
                    ? Set.<SourcePath>of()
                    : field.reads().reliedOn()) {
                SourcePath absent = missing.contains(path) ? path : absentBehind(path);
                if (absent != null) {
                    return absent;
                }
            }
        }
        return earlier != null && way.made.isEmpty() && way.inSource != null
                ? earlier.absentBehindOutput(way.inSource)
                : null;
    }

    /**
     * @param made the fields of the mapping's own making that a path of the output passes
     * @param inSource where it ends in the source's record; null when it ends elsewhere
     */
    private record Way(List<MadeField> made, @Nullable List<PathName> inSource) {}

    private Way follow(List<PathName> names) {
        List<MadeField> made = new ArrayList<>();
        Outline outline = target.records();
        while (outline instanceof Outline.Made object && made.size() < names.size()) {
            PathName name = names.get(made.size());
            Optional<MadeField> field = object.field(name)
                    .or(() -> object.fields().stream()
                            .filter(other -> name.match(FieldName.column(other.name())) != PathName.Match.NONE)
                            .findFirst());
            field.ifPresent(made::add);
            boolean isRemoved = object.removed().stream()
                    .anyMatch(removed -> name.match(FieldName.column(removed.local())) != PathName.Match.NONE);
            outline = field.map(MadeField::outline).orElse(isRemoved ? null : object.rest());
        }
        return new Way(
                made,
                outline instanceof Outline.Source source
                                && source.path()
                                        .root()
                                        .equals(plan.input().source().reads().record())
                        ? Stream.concat(
                                        source.path().names().stream(),
                                        names.stream().skip(made.size()))
                                .toList()
                        : null);
    }
}
