package dev.datamapper.format.xml.parser;

import com.fasterxml.aalto.in.ByteBasedPNameTable;
import com.fasterxml.aalto.in.CharBasedPNameTable;
import com.fasterxml.aalto.in.ReaderScanner;
import com.fasterxml.aalto.in.StreamScanner;
import com.fasterxml.aalto.in.XmlScanner;
import com.fasterxml.aalto.stax.StreamReaderImpl;
import com.fasterxml.aalto.util.NameTable;
import dev.datamapper.format.Chunks;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Bounds the names that one parser remembers. Aalto keeps every name that it meets, in a table that it hands on to later
 * documents and searches ever more slowly. The table is only a cache, but has no limit and no public way to empty it.
 */
public final class ParserNameLimit {
    private static final int MAX_NAMES = 4096;
    private static final int FIRST_SIZE = 64;
    private static final Field BYTE_NAMES = field(StreamScanner.class, "_symbols");
    private static final Field CHARACTER_NAMES = field(ReaderScanner.class, "_symbols");
    private static final Field PREFIX_COUNT = field(XmlScanner.class, "_nsBindingCount");

    private final XMLStreamReader2 parser;
    private final XmlScanner scanner;
    private final NameTable names;
    private final Limits limits;
    private final Chunks chunks;
    private int known;
    private int knownBeforeTag;

    ParserNameLimit(XMLStreamReader2 parser, Limits limits, Chunks chunks) {
        this.chunks = chunks;
        this.parser = parser;
        this.scanner = ((StreamReaderImpl) parser).getScanner();
        this.names = (NameTable) read(scanner instanceof ReaderScanner ? CHARACTER_NAMES : BYTE_NAMES, scanner);
        this.limits = limits;
        this.known = names.size();
        this.knownBeforeTag = known;
    }

    /** Moves the parser on, as {@link XMLStreamReader2#next} does. */
    public int next() throws XMLStreamException {
        if (names.size() != known) {
            trim();
        }
        return parser.next();
    }

    /**
     * To be called whenever the parser has read a few thousand bytes more.
     *
     * @param sameTag whether it is still inside the tag that it was in last time
     */
    void watchTag(boolean sameTag) {
        knownBeforeTag = sameTag ? knownBeforeTag : names.size();
        if (names.size() - knownBeforeTag > limits.maxColumns()) {
            throw tooMany("one element has", "attributes");
        }
    }

    private void trim() {
        // Prefixes are held apart from the names, and cannot be forgotten.
        if ((int) read(PREFIX_COUNT, scanner) > limits.maxColumns()) {
            throw tooMany("the XML has", "namespace prefixes");
        }
        if (names.size() > MAX_NAMES) {
            overwrite(
                    names,
                    names instanceof ByteBasedPNameTable
                            ? new ByteBasedPNameTable(FIRST_SIZE)
                            : new CharBasedPNameTable(FIRST_SIZE));
        }
        known = names.size();
    }

    private SourceException tooMany(String owner, String things) {
        return SourceException.atLine(
                chunks.linesSkipped() + parser.getLocation().getLineNumber(),
                owner + " more than the limit of " + limits.maxColumns() + " " + things + " (maxColumns)");
    }

    private static void overwrite(NameTable table, NameTable empty) {
        try {
            for (Field field : table.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    field.set(table, field.get(empty));
                }
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object read(Field field, XmlScanner owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("this version of Aalto is not supported", e);
        }
    }
}
