package dev.datamapper.source;

import dev.datamapper.context.Progress;
import dev.datamapper.context.ThreadHandoff;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.TableHeading;
import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets the calling thread go on reading a large input while another maps what was read. */
final class ReadAhead implements ElementSink {

    /** Anything but an element that the sink is to be told, in its turn. */
    private record Notice(Consumer<ElementSink> call) {}

    private static final Selection NOWHERE = Selection.everything();

    private final ThreadHandoff<Selection> handoff;

    /** For an input whose bytes tell nothing of the size of its elements. */
    private final boolean weighsElements;

    private ReadAhead(ElementSink sink, Progress progress, Executor executor, boolean weighsElements) {
        this.weighsElements = weighsElements;
        handoff = new ThreadHandoff<>(
                (place, element, line) -> {
                    if (element instanceof Notice notice) {
                        notice.call().accept(sink);
                    } else {
                        sink.accept(place, element, line);
                    }
                },
                progress,
                executor);
    }

    static @Nullable Object read(
            ReaderChooser.Choice chosen,
            ElementSink sink,
            Progress progress,
            Executor executor,
            InputSplitter.Pass pass)
            throws IOException {
        Input input = chosen.input();
        if (input.content() instanceof Input.Objects) {
            // Nothing tells how much memory the objects of an iterator take.
            return pass.read(input, sink);
        }
        boolean compressed = chosen.has(FormatTrait.BINARY);
        ReadAhead ahead = new ReadAhead(sink, progress, executor, compressed);
        try {
            return pass.read(compressed ? input : ahead.weighed(input), ahead);
        } finally {
            ahead.handoff.catchUp();
        }
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        weighElement(element);
        handoff.pass(place, element, line);
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        weighElement(found);
        tell(sink -> sink.malformed(found, line, reason));
    }

    @Override
    public void startTable(TableHeading heading) {
        tell(sink -> sink.startTable(heading));
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        tell(sink -> sink.leftOut(kind, rows));
    }

    private void weighElement(@Nullable Object element) {
        if (weighsElements && handoff.isQueuing()) {
            handoff.weigh(HeapSizes.estimate(element));
        }
    }

    private void tell(Consumer<ElementSink> call) {
        handoff.pass(NOWHERE, new Notice(call), 0);
    }

    /** What was read of the input stands for the size of the elements. An input in memory bounds them by itself. */
    private Input weighed(Input input) {
        if (input.content() instanceof Input.Text text) {
            return input.with(new Input.Text(
                    () -> new FilterReader(text.opener().open()) {
                        @Override
                        public int read(char[] into, int offset, int length) throws IOException {
                            return weigh(super.read(into, offset, length));
                        }
                    },
                    text.repeatable()));
        }
        Input.Bytes bytes = (Input.Bytes) input.content();
        return bytes.array() != null
                ? input
                : input.with(new Input.Bytes(
                        () -> new FilterInputStream(bytes.opener().open()) {
                            @Override
                            public int read(byte[] into, int offset, int length) throws IOException {
                                return weigh(super.read(into, offset, length));
                            }
                        },
                        bytes.charset(),
                        bytes.repeatable(),
                        null,
                        bytes.file()));
    }

    private int weigh(int read) {
        handoff.weigh(Math.max(0, read));
        return read;
    }
}
