package dev.datamapper.expression.outline;

import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of a value on loading. It stands for a list's elements as well as for a single value. */
public sealed interface Outline {
    /** A value that was computed from others, all of which are read whole. */
    static Outline computed() {
        return Computed.INSTANCE;
    }

    /** What a name reads of this value; null where the value cannot have it. Notes the source paths that it touches. */
    @Nullable
    Outline member(PathName name, PathUsage usage, Position at);

    /** Notes that all of the value is used. */
    void readWhole();

    /** Notes that the value is read as a number, if it is text. */
    default void readAsNumber() {
        textSources().forEach(SourcePath::readAsNumber);
    }

    /** The source paths whose text the value may have, tidied or not. */
    default List<SourcePath> textSources() {
        return sources();
    }

    /** The fields that the mapping gave it. */
    default List<MadeField> fields() {
        return List.of();
    }

    /** The source paths that the value itself may be. */
    default List<SourcePath> sources() {
        return List.of();
    }

    /** Any one of several. */
    static Outline anyOf(List<Outline> outlines) {
        return either(outlines, false);
    }

    /** Some records have one, and the others another. */
    static Outline eachOf(List<Outline> outlines) {
        return either(outlines, true);
    }

    private static Outline either(List<Outline> outlines, boolean allOccur) {
        Set<Outline> choices = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Outline> distinct = outlines.stream()
                .flatMap(outline -> outline instanceof Either either ? either.choices.stream() : Stream.of(outline))
                .filter(choices::add)
                .toList();
        if (distinct.size() > Either.MAX_CHOICES) {
            distinct.forEach(Outline::readWhole);
            return computed();
        }
        return distinct.size() == 1
                ? distinct.get(0)
                : distinct.isEmpty() ? computed() : new Either(distinct, allOccur);
    }

    enum Computed implements Outline {
        INSTANCE;

        @Override
        public Outline member(PathName name, PathUsage usage, Position at) {
            return this;
        }

        @Override
        public void readWhole() {}
    }

    /** Text that was computed without touching its digits and separators, as by {@code trim} or {@code coalesce}. */
    record Tidied(List<SourcePath> textSources) implements Outline {
        @Override
        public Outline member(PathName name, PathUsage usage, Position at) {
            return computed();
        }

        @Override
        public void readWhole() {}
    }

    /** A value as the source has it. */
    record Source(SourcePath path) implements Outline {
        @Override
        public Outline member(PathName name, PathUsage usage, Position at) {
            return new Source(path.child(name, usage, at));
        }

        @Override
        public void readWhole() {
            path.readWhole();
        }

        @Override
        public List<SourcePath> sources() {
            return List.of(path);
        }
    }

    /** @param allOccur whether each is that of some records, so that a path which it lacks leaves those without a value */
    record Either(List<Outline> choices, boolean allOccur) implements Outline {
        /** Past this, knowing nothing is cheaper than following each choice through the later steps. */
        private static final int MAX_CHOICES = 64;

        @Override
        public @Nullable Outline member(PathName name, PathUsage usage, Position at) {
            // One choice may have what another lacks, so no single source must have it.
            PathUsage each = usage != PathUsage.NEEDED ? usage : allOccur ? PathUsage.OPTIONAL : PathUsage.SILENT;
            List<Outline> found = choices.stream()
                    .map(choice -> choice.member(name, each, at))
                    .filter(Objects::nonNull)
                    .toList();
            return found.isEmpty() ? null : either(found, allOccur);
        }

        @Override
        public void readWhole() {
            choices.forEach(Outline::readWhole);
        }

        @Override
        public List<SourcePath> textSources() {
            return choices.stream()
                    .flatMap(choice -> choice.textSources().stream())
                    .distinct()
                    .toList();
        }

        @Override
        public List<SourcePath> sources() {
            return choices.stream().flatMap(choice -> choice.sources().stream()).toList();
        }
    }

    /**
     * An object that a step made or changed.
     *
     * @param rest where its other fields come from; null when it has no others
     * @param removed the names that {@code rest} no longer supplies
     */
    record Made(List<MadeField> fields, @Nullable Outline rest, List<PathName> removed) implements Outline {
        /** The same value, ready to be changed. */
        public static Made from(Outline outline) {
            return outline instanceof Made made ? made : new Made(List.of(), outline, List.of());
        }

        @Override
        public @Nullable Outline member(PathName name, PathUsage usage, Position at) {
            Optional<MadeField> field = field(name);
            if (field.isPresent()) {
                return field.get().outline();
            }
            boolean gone = removed.stream().anyMatch(taken -> spells(name, taken.written()));
            // A made field in another case is most likely what was meant, unless the source is known to be read by this
            // name.
            boolean misspelt = fields.stream().anyMatch(made -> spells(name, made.name()))
                    && sources().stream().noneMatch(source -> source.hasChild(name));
            return rest == null || gone || misspelt ? null : rest.member(name, usage, at);
        }

        private static boolean spells(PathName name, String other) {
            return name.exact() ? other.equals(name.written()) : other.equalsIgnoreCase(name.written());
        }

        @Override
        public void readWhole() {
            fields.forEach(MadeField::readWhole);
            if (rest != null) {
                rest.readWhole();
            }
        }

        @Override
        public List<SourcePath> sources() {
            return rest == null ? List.of() : rest.sources();
        }

        public Optional<MadeField> field(PathName name) {
            return fields.stream()
                    .filter(field -> field.name().equals(name.written()))
                    .findFirst();
        }

        /** With this field at the end, or in place of the one of its name. */
        public Made with(MadeField field) {
            List<MadeField> changed = new ArrayList<>(fields);
            changed.replaceAll(other -> other.name().equals(field.name()) ? field : other);
            if (field(PathName.of(field.name())).isEmpty()) {
                changed.add(field);
            }
            return new Made(changed, rest, removed);
        }

        /** With this field in place of any that its name matches, in whatever case. */
        public Made replacing(MadeField field) {
            return new Made(
                    with(field).fields,
                    rest,
                    Stream.concat(removed.stream(), Stream.of(PathName.of(field.name())))
                            .toList());
        }

        public Made without(PathName name) {
            return new Made(
                    fields.stream()
                            .filter(field -> !field.name().equals(name.written()))
                            .toList(),
                    rest,
                    Stream.concat(removed.stream(), Stream.of(name)).toList());
        }
    }
}
