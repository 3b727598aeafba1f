package dev.datamapper.format.xlsx;

import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The texts that cells refer to by number. A large workbook has millions, so only the first stay on the heap: those are
 * the ones that come again and again. The rest are spooled in blocks, which rows mostly ask for in order. Once
 * they are loaded, any thread may ask.
 */
final class SharedStrings implements Closeable {
    private static final int HEAP_BYTES = 4_000_000;
    private static final int BYTES_PER_STRING = 48;
    private static final int BLOCK_BYTES = 8_192;
    private static final int CACHED_BLOCKS = 32;

    /** @param first the number of its first text */
    private record Block(int first, long offset) {}

    private record Cached(Block block, List<String> texts) {}

    private final List<String> early = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private final Spool spool;
    private final @Nullable Cached[] cached = new Cached[CACHED_BLOCKS];
    private int count;

    SharedStrings(Workspace workspace) {
        spool = workspace.newSpool();
    }

    void load(WorkbookPart part) throws IOException {
        DataOutputStream out = new DataOutputStream(spool);
        long heapBytes = 0;
        while (part.nextElement()) {
            if (!part.isAt("si")) {
                continue;
            }
            String text = part.richText();
            heapBytes += BYTES_PER_STRING + text.length();
            if (heapBytes <= HEAP_BYTES) {
                early.add(text);
            } else {
                if (blocks.isEmpty()
                        || spool.size() - blocks.get(blocks.size() - 1).offset() >= BLOCK_BYTES) {
                    blocks.add(new Block(count, spool.size()));
                }
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                out.writeInt(bytes.length);
                out.write(bytes);
            }
            count++;
        }
        // Opening writes out the rest, which must not be left to another thread.
        spool.open().close();
    }

    String get(int number) throws IOException {
        if (number < early.size()) {
            return early.get(number);
        } else if (number >= count) {
            throw WorkbookArchive.damaged("a cell refers to a text that is not there");
        }
        int found = Collections.binarySearch(blocks, new Block(number, 0), Comparator.comparingInt(Block::first));
        int index = found >= 0 ? found : -found - 2;
        Block block = blocks.get(index);
        int place = index % CACHED_BLOCKS;
        Cached known = cached[place];
        if (known == null || !known.block().equals(block)) {
            known = new Cached(block, read(index));
            cached[place] = known;
        }
        return known.texts().get(number - block.first());
    }

    @Override
    public void close() {
        spool.close();
    }

    private List<String> read(int index) throws IOException {
        long start = blocks.get(index).offset();
        long end = index + 1 < blocks.size() ? blocks.get(index + 1).offset() : spool.size();
        ByteBuffer bytes;
        try (InputStream in = spool.open()) {
            in.skipNBytes(start);
            bytes = ByteBuffer.wrap(in.readNBytes((int) (end - start)));
        }
        List<String> texts = new ArrayList<>();
        while (bytes.hasRemaining()) {
            byte[] text = new byte[bytes.getInt()];
            bytes.get(text);
            texts.add(new String(text, StandardCharsets.UTF_8));
        }
        return texts;
    }
}
