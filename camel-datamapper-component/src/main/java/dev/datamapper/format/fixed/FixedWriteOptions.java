package dev.datamapper.format.fixed;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.table.TableOptionsReader;
import dev.datamapper.value.WidthUnit;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;

/**
 * The target options that only fixed width has.
 *
 * @param recordLength that of every line; 0 for any
 * @param blockSize the file has a multiple of so many lines
 * @param blockFill the character of the lines that fill the last block
 */
record FixedWriteOptions(int recordLength, int blockSize, String blockFill) {
    static final List<FormatOption> OPTIONS = List.of(
            FormatOption.number("recordLength", "The length that every fixed-width line must have.", 1),
            FormatOption.number("blockSize", "Fills a fixed-width file up to a multiple of so many lines.", 1),
            FormatOption.text("blockFill", "The character of the lines that fill the last block."));

    private static final FixedWriteOptions DEFAULT = new FixedWriteOptions(0, 1, " ");
    private static final int MAX_BLOCK_SIZE = 10_000;

    static FixedWriteOptions of(WriteOptions options) {
        return options.values().get(FixedWriteOptions.class, DEFAULT);
    }

    static void read(FormatSection target, Charset encoding, WidthUnit unit) {
        OptionSection keys = target.keys();
        int length = keys.number("recordLength", 1, target.reader().limits().maxTextLength())
                .orElse(0);
        int blockSize = keys.number("blockSize", 1, MAX_BLOCK_SIZE).orElse(1);
        String fill = Objects.requireNonNullElse(keys.text("blockFill"), DEFAULT.blockFill);
        if (!keys.has("blockSize")) {
            keys.refuse("blockFill", "needs a blockSize");
        } else if (fill.codePointCount(0, fill.length()) != 1
                || !TableOptionsReader.isOneLine(fill)
                || !encoding.newEncoder().canEncode(fill)
                || unit.length(fill) != unit.length(" ")) {
            keys.refuse("blockFill", "is one character that the encoding can write in the room of a space, as in '9'");
        }
        target.put(FixedWriteOptions.class, new FixedWriteOptions(length, blockSize, fill));
    }

    /** How many lines fill the last block of a file that has so many others. */
    int fillersAfter(long lines) {
        return Math.floorMod(-lines, blockSize);
    }
}
