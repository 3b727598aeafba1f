package dev.datamapper.problem;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a run's files a record stood in, where it has several.
 *
 * @param input the name that the mapping gives it; null for the message's body
 * @param part its place in a list of bodies, from 1; 0 where there is no list
 * @param file the file's name, if it has one
 */
public record RecordSource(
        @Nullable String input, int part, @Nullable String file) {

    /** As messages name it, such as {@code deductions, part 2}. */
    @Override
    public String toString() {
        String ofList = part == 0 ? null : "part " + part + (file == null ? "" : " " + Wording.quote(file));
        return Stream.of(input, ofList).filter(Objects::nonNull).collect(Collectors.joining(", "));
    }
}
