package dev.datamapper.privacy;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Masking;
import dev.datamapper.step.Step;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import dev.datamapper.value.ValueTrees;
import dev.datamapper.value.Values;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that {@code source.sensitive} names. A path counts wherever it stands, also in a parent or a lookup's rows. */
public final class SensitivePaths {
    public static final SensitivePaths NONE = new SensitivePaths(List.of(), List.of());

    /** The empty path stands above all others. */
    public static final List<List<String>> EVERY_PATH = List.of(List.of());

    /** What follows a segment's tag in the folded name of a component. */
    private static final Pattern COMPONENT = Pattern.compile("(\\d\\d)\\d\\d?");

    /** Each as folded names. */
    private final List<List<String>> paths;

    private final List<String> toRecords;

    private SensitivePaths(List<List<String>> paths, List<String> toRecords) {
        this.paths = paths;
        this.toRecords = toRecords;
    }

    /** @param inherited the sensitive fields of the mapping before */
    public static SensitivePaths of(SourceDefinition source, List<List<String>> inherited) {
        if (source.sensitive().isEmpty() && inherited.isEmpty()) {
            return NONE;
        }
        return new SensitivePaths(
                Stream.concat(source.sensitive().stream().map(path -> folded(path.names())), inherited.stream())
                        .toList(),
                source.records() == null ? List.of() : folded(source.records().names()));
    }

    /** These and more, for what no step has looked at yet. */
    public SensitivePaths and(List<List<String>> more) {
        return more.isEmpty()
                ? this
                : new SensitivePaths(
                        Stream.concat(paths.stream(), more.stream()).toList(), toRecords);
    }

    public static List<String> folded(List<PathName> names) {
        return names.stream()
                .map(PathName::local)
                .flatMap(SensitivePaths::parts)
                .toList();
    }

    /** A table spells a nested field as one dotted name, and XML may hold it as an attribute. */
    private static Stream<String> parts(String name) {
        return Arrays.stream(name.replace("@", "").split("\\.", -1)).map(PathName::fold);
    }

    public boolean isEmpty() {
        return paths.isEmpty();
    }

    /** Whether a value that is computed from these reads may tell of a sensitive one. */
    public boolean taint(PathReads reads) {
        return !isEmpty()
                && (reads.readsUntraced()
                        || reads.lineage().stream().anyMatch(this::touch)
                        || reads.namesBeyondLineage().stream()
                                .anyMatch(names -> cover(names.stream()
                                        .flatMap(SensitivePaths::parts)
                                        .toList())));
    }

    /** The further paths that hold sensitive values, since a key that is read from them matches a sensitive one. */
    public List<List<String>> matchedBy(List<Step.Match> matches) {
        Set<List<String>> found = new LinkedHashSet<>();
        for (int before = -1; found.size() > before; ) {
            before = found.size();
            SensitivePaths known = and(List.copyOf(found));
            for (Step.Match match : matches) {
                boolean ours = known.taint(match.ours());
                if (ours != known.taint(match.theirs())) {
                    (ours ? match.theirs() : match.ours()).lineage().forEach(path -> found.add(folded(path.names())));
                }
            }
        }
        return List.copyOf(found);
    }

    /** The paths of the sensitive fields in records that have this outline. */
    public List<List<String>> after(Outline records) {
        Set<List<String>> found = new LinkedHashSet<>(paths);
        if (!isEmpty()) {
            addTainted(records, List.of(), found);
        }
        return List.copyOf(found);
    }

    /** The value with {@link Masking#HIDDEN} in place of each sensitive part. */
    public @Nullable Object hide(@Nullable Object value, Outline outline) {
        if (isAsRead(outline)) {
            return hideAsRead(value, outline, UnaryOperator.identity());
        }
        if (outline instanceof Outline.Made made) {
            return changed(withoutNamesFromData(value, made), (key, field) -> hideField(field, key, made));
        }
        return hidden(value);
    }

    /** Hides the fields of an object whose names, up to a dot or a bracket, are those of tainted ones. */
    public @Nullable Object hideNamesakes(@Nullable Object value, Outline outline) {
        return changed(
                value,
                (key, field) -> outline.fields().stream()
                                .anyMatch(made -> key.name().startsWith(made.name())
                                        && !key.name()
                                                .substring(made.name().length())
                                                .matches("[^. ].*")
                                        && taint(made.reads()))
                        ? hidden(field)
                        : field);
    }

    /** The dotted path of a field in a value of this outline, hidden from the first name that may be sensitive data. */
    public String hideNames(String path, Outline outline) {
        if (outline instanceof Outline.Made made) {
            for (MadeField field : made.fields()) {
                String start = field.name() + ".";
                if (path.equals(field.name()) || (path.startsWith(start) && !taint(field.reads()))) {
                    return path;
                } else if (path.startsWith(start)) {
                    return start + hideNames(path.substring(start.length()), field.outline());
                }
            }
            return made.rest() == null ? path : hideNames(path, made.rest());
        } else if (outline instanceof Outline.Either either) {
            String shown = path;
            for (Outline choice : either.choices()) {
                shown = hideNames(shown, choice);
            }
            return shown;
        } else if (outline instanceof Outline.Source source) {
            int end = 0;
            do {
                if (cover(
                        end == 0 ? place(source.path()) : extended(place(source.path()), path.substring(0, end - 1)))) {
                    return path.substring(0, end) + Masking.HIDDEN;
                }
                end = path.indexOf('.', end) + 1;
            } while (end > 0);
            return path;
        }
        return Masking.HIDDEN;
    }

    /** What {@code pivot} or a script made may have sensitive values for names, so one field stands for all of those. */
    private static @Nullable Object withoutNamesFromData(@Nullable Object value, Outline.Made outline) {
        if (outline.rest() == null || !outline.rest().sources().isEmpty()) {
            return value;
        }
        if (!(value instanceof Struct object)) {
            return Values.asList(value) == null
                    ? value
                    : Values.elements(value).stream()
                            .map(element -> withoutNamesFromData(element, outline))
                            .toList();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        object.toMap()
                .forEach((name, field) ->
                        fields.put(outline.field(PathName.of(name)).isPresent() ? name : Masking.HIDDEN, field));
        return Struct.of(fields);
    }

    private @Nullable Object hideField(@Nullable Object value, FieldName key, Outline.Made container) {
        MadeField field = container.field(PathName.of(key.name())).orElse(null);
        if (field != null) {
            return hide(value, field);
        } else if (container.rest() != null && isAsRead(container.rest())) {
            return hideAsRead(value, container.rest(), place -> extended(place, key.local()));
        }
        return container.rest() == null ? hideBelow(value, extended(List.of(), key.local())) : hidden(value);
    }

    private @Nullable Object hide(@Nullable Object value, MadeField field) {
        if (field.outline() instanceof Outline.Made) {
            return hide(value, field.outline());
        } else if (field.outline() instanceof Outline.Source source
                && field.reads().lineage().equals(Set.of(source.path()))) {
            return hide(value, source);
        }
        return taint(field.reads()) ? hidden(value) : hideBelow(value, List.of());
    }

    /** Whether it stands as an input had it; after an {@code append}, as one of several had it. */
    private static boolean isAsRead(Outline outline) {
        return outline instanceof Outline.Source
                || (outline instanceof Outline.Either either
                        && either.choices().stream().allMatch(SensitivePaths::isAsRead));
    }

    private @Nullable Object hideAsRead(@Nullable Object value, Outline outline, UnaryOperator<List<String>> below) {
        Object result = value;
        for (SourcePath path : outline.sources()) {
            result = hideBelow(result, below.apply(place(path)));
        }
        return result;
    }

    private @Nullable Object hideBelow(@Nullable Object value, List<String> place) {
        if (cover(place)) {
            return hidden(value);
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return elements.stream().map(element -> hideBelow(element, place)).toList();
        }
        Object hidden = changed(value, (key, field) -> hideBelow(field, extended(place, key.local())));
        // XML text that inline elements interrupt holds their text too.
        boolean hidesInline = value instanceof Struct element
                && element.markup() != null
                && !Json.write(hidden).equals(Json.write(value));
        return hidesInline
                ? changed(hidden, (key, field) -> key.name().equals(FieldName.TEXT) ? hidden(field) : field)
                : hidden;
    }

    private void addTainted(Outline outline, List<String> place, Set<List<String>> found) {
        for (MadeField field : outline.fields()) {
            if (field.outline() instanceof Outline.Made made && !(made.rest() instanceof Outline.Computed)) {
                addTainted(made, extended(place, field.name()), found);
            } else if (taint(field.reads())) {
                found.add(extended(place, field.name()));
            }
        }
        if (place.isEmpty() && Outline.Made.from(outline).rest() instanceof Outline.Computed) {
            found.add(place);
        }
    }

    /** Whether the path is a sensitive one, lies below one, or holds one. */
    private boolean touch(SourcePath read) {
        List<String> names = folded(read.names());
        List<String> place = place(read);
        return cover(place)
                || paths.stream()
                        .anyMatch(path -> startsWith(path, names)
                                || startsWith(path, place)
                                || startsWith(
                                        Stream.concat(toRecords.stream(), path.stream())
                                                .toList(),
                                        names));
    }

    private boolean cover(List<String> place) {
        return paths.stream().anyMatch(path -> Collections.indexOfSubList(place, path) >= 0) || coverComposite(place);
    }

    /** In EDI, {@code NM1.NM103_2} is a part of {@code NM1.NM103}. */
    private boolean coverComposite(List<String> place) {
        int last = place.size() - 1;
        if (last < 1 || !place.get(last).startsWith(place.get(last - 1))) {
            return false;
        }
        Matcher component = COMPONENT
                .matcher(place.get(last))
                .region(place.get(last - 1).length(), place.get(last).length());
        return component.matches()
                && cover(extended(place.subList(0, last), place.get(last).substring(0, component.end(1))));
    }

    private List<String> place(SourcePath path) {
        return Stream.concat(toRecords.stream(), folded(path.names()).stream()).toList();
    }

    private static boolean startsWith(List<String> path, List<String> start) {
        return path.size() >= start.size() && path.subList(0, start.size()).equals(start);
    }

    private static List<String> extended(List<String> place, String name) {
        return Stream.concat(place.stream(), parts(name)).toList();
    }

    private static @Nullable Object hidden(@Nullable Object value) {
        return value instanceof Struct || !Values.isEmpty(value) ? Masking.HIDDEN : value;
    }

    private static @Nullable Object changed(
            @Nullable Object value, BiFunction<FieldName, @Nullable Object, @Nullable Object> ofField) {
        return ValueTrees.changed(value, ofField, UnaryOperator.identity());
    }
}
