package dev.datamapper.source;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.TableHeading;
import org.jspecify.annotations.Nullable;

/** For a reading in which nothing streams: keeps a table's titles, and fails at a row that cannot be read. */
record HeadingSink(InputHeadings headings) implements ElementSink {
    @Override
    public void accept(Selection place, @Nullable Object element, long line) {}

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        throw SourceException.atLine(line, reason);
    }

    @Override
    public void startTable(TableHeading heading) {
        headings.start(1, heading);
    }
}
