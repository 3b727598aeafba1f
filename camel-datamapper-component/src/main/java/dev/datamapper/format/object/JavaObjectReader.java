package dev.datamapper.format.object;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import org.jspecify.annotations.Nullable;

/** Reads a body of Java objects. The keys of its maps match as the columns of a table do, since they often are. */
public final class JavaObjectReader implements FormatReader {
    private final Limits limits;

    public JavaObjectReader(Limits limits) {
        this.limits = limits;
    }

    @Override
    public @Nullable Object read(ReadingPass reading, Selection document) {
        Object body = ((Input.Objects) reading.input().content()).value();
        return new ObjectPass(document, limits, reading::text, reading.sink(), SourceException::new).document(body);
    }
}
