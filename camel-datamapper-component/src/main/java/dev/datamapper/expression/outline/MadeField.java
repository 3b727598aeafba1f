package dev.datamapper.expression.outline;

import dev.datamapper.problem.Position;
import dev.datamapper.value.XmlMarkup;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A field that a mapping made, as far as it is known on loading. */
public final class MadeField {
    /** The part that a field plays in its step. */
    public enum Role {
        PLAIN,
        KEY,
        TOTAL
    }

    private final String name;
    private final Position position;
    private final Outline outline;
    private final PathReads reads;
    private final Role role;
    private final boolean repeats;
    private final int width;
    private XmlMarkup xml = XmlMarkup.NONE;
    private final @Nullable Set<SourcePath> singleIf;
    private boolean readWhole;
    private boolean fixed;

    /**
     * @param repeats whether the mapping makes it a list
     * @param width 0 for none
     * @param singleIf see {@link #singleIf()}
     */
    public MadeField(
            String name,
            Position position,
            Outline outline,
            PathReads reads,
            Role role,
            boolean repeats,
            int width,
            @Nullable Set<SourcePath> singleIf) {
        this.name = name;
        this.position = position;
        this.outline = outline;
        this.reads = reads;
        this.role = role;
        this.repeats = repeats;
        this.width = width;

        this.singleIf = singleIf;
    }

    public static MadeField plain(String name, Position position, Outline outline, PathReads reads) {
        return new MadeField(name, position, outline, reads, Role.PLAIN, false, 0, null);
    }

    public MadeField holding(Outline changed, boolean stillRepeats) {
        return new MadeField(name, position, changed, reads, role, stillRepeats, width, singleIf).writtenAs(xml);
    }

    public MadeField writtenAs(XmlMarkup markup) {
        MadeField marked = new MadeField(name, position, outline, reads, role, repeats, width, singleIf);
        marked.xml = markup;
        marked.fixed = fixed;
        return marked;
    }

    public MadeField fixedIf(boolean hasFixedValue) {
        MadeField marked = writtenAs(xml);
        marked.fixed = hasFixedValue;
        return marked;
    }

    /** Whether the mapping gives it a fixed {@code value}. */
    public boolean isFixed() {
        return fixed;
    }

    /** Once only: later steps may hold one field many times over. */
    void readWhole() {
        if (!readWhole) {
            readWhole = true;
            outline.readWhole();
        }
    }

    public String name() {
        return name;
    }

    public Position position() {
        return position;
    }

    public Outline outline() {
        return outline;
    }

    public PathReads reads() {
        return reads;
    }

    public Role role() {
        return role;
    }

    public boolean repeats() {
        return repeats;
    }

    public int width() {
        return width;
    }

    public XmlMarkup xml() {
        return xml;
    }

    /** It is sure to be one value rather than a list if these source paths are; null where nothing makes that sure. */
    public @Nullable Set<SourcePath> singleIf() {
        return singleIf;
    }
}
