package dev.datamapper.format;

import dev.datamapper.spill.BlockStream;

/** The bytes of an input as its parser gets them: with a stop at each guessed end of a record. See {@link Chunks}. */
public abstract class CutStream extends BlockStream {

    /** Roughly how many bytes it has given or skipped. */
    protected abstract long position();

    protected abstract boolean wantsFormat(long start);

    protected abstract void cutBy(Object place, ChunkFormat format);

    /** A parser asks for a chunk's closing, which it gets on its own, only when it has used up all before. */
    protected abstract boolean isAtCut();

    /** Gives the lines of the chunks that it skipped. */
    protected abstract long skip(Object place, long linesBefore, boolean sparesLast);

    protected abstract boolean isNextSound(Object place);
}
