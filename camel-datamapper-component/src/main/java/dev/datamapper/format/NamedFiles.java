package dev.datamapper.format;

import dev.datamapper.definition.FileReference;
import dev.datamapper.definition.Resource;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Opens the files that a mapping names, on loading. */
public final class NamedFiles {
    @FunctionalInterface
    public interface Use<T> {
        T apply(Resource file) throws IOException;
    }

    private NamedFiles() {}

    /** What is made of the file; null when none is named or, with a mapping error, when it cannot be used. */
    public static <T> @Nullable T use(@Nullable FileReference file, Problems problems, Use<T> use) {
        if (file == null) {
            return null;
        }
        try {
            return use.apply(file.resource());
        } catch (IOException e) {
            problems.add(file.position(), file.unreadable(e));
        } catch (ValueException | DataMapperException e) {
            problems.add(file.position(), file.resource().fileName() + ": " + e.getMessage());
        }
        return null;
    }

    public static Input input(Resource file) {
        return Input.of(new Input.Bytes(file::open, null, true, null, null)).named(file.fileName());
    }
}
