package dev.datamapper.definition;

import java.util.List;
import java.util.Set;

/** The part of a {@code FormatProvider} that is needed to read a mapping file: the format's name, traits and options. */
public interface FormatDescription {
    /** What mappings call it, in lower case. */
    String name();

    /** The media type of its output, in lower case. */
    String contentType();

    /** Of the files that hold it, without the dot. */
    default String extension() {
        return name();
    }

    /** Asked for on each run, so it should be a constant. */
    default Set<FormatTrait> traits() {
        return Set.of();
    }

    /** Its keys under {@code source} and in a lookup. Unless it is binary, it also has {@code encoding}. */
    default List<FormatOption> sourceOptions() {
        return List.of();
    }

    /** Its keys under {@code target}. Unless it is binary, it also has {@code encoding}, {@code bom} and {@code newline}. */
    default List<FormatOption> targetOptions() {
        return List.of();
    }

    /** Those of its target keys that may stand beside a template. */
    default Set<String> keysBesideTemplate() {
        return Set.of();
    }

    /** Puts what its keys say into the section. Also called for each source whose format is left to detection. */
    default void readSourceOptions(FormatSection source) {}

    /** Puts what its keys say into the section. */
    default void readTargetOptions(FormatSection target) {}

    /** Whether these options select it where a source names no format. */
    default boolean isSelectedBy(OptionValues source) {
        return false;
    }

    /** What selects a format that is never detected, for "… has no effect without". */
    default String selector() {
        return "format: " + name();
    }

    /** Reports the keys that have no effect in a source that names this format. */
    default void checkDeclaredSource(FormatSection source) {}

    /** Reports what keeps a source from being read in this format, whether the mapping or an override chose it. */
    default void checkChosenSource(FormatSection source) {}
}
