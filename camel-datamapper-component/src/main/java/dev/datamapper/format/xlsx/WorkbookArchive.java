package dev.datamapper.format.xlsx;

import dev.datamapper.format.ForeignContentCheck;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/** The zip file that holds a workbook's parts. It refuses to unpack far more than any workbook of its size holds. */
final class WorkbookArchive implements Closeable {
    /** Sheets pack to about a tenth of their size, and the most monotonous to a fiftieth. */
    private static final long MAX_RATIO = 200;

    private static final long ALWAYS_ALLOWED = 100_000_000;
    private static final long MEGABYTE = 1_000_000;
    private static final int BUFFER_BYTES = 128 * 1024;
    private static final String ZIP_MARK = "PK";

    private final ZipFile zip;
    private final Limits limits;
    private final long packedSize;
    private final Map<String, ZipArchiveEntry> entries = new HashMap<>();
    private final Set<String> opened = new HashSet<>();
    private long unpackedSize;

    private WorkbookArchive(ZipFile zip, long packedSize, Limits limits) {
        this.zip = zip;
        this.packedSize = packedSize;
        this.limits = limits;
        Collections.list(zip.getEntries()).forEach(entry -> entries.putIfAbsent(normal(entry.getName()), entry));
    }

    /** Null for an input without any bytes. */
    static @Nullable WorkbookArchive open(ReadingPass reading, Limits limits) throws IOException {
        SeekableByteChannel channel = channelOf(reading);
        WorkbookArchive archive = null;
        try {
            archive = channel.size() == 0 ? null : new WorkbookArchive(unzip(channel), channel.size(), limits);
            return archive;
        } finally {
            if (archive == null) {
                channel.close();
            }
        }
    }

    static SourceException damaged(String reason) {
        return new SourceException("the xlsx file is damaged or was cut short: " + reason);
    }

    boolean has(String name) {
        return entries.containsKey(normal(name));
    }

    WorkbookPart open(String name) throws IOException {
        return new WorkbookPart(name, bytesOf(name), 0, limits);
    }

    PartBytes bytesOf(String name) throws IOException {
        ZipArchiveEntry entry = entries.get(normal(name));
        if (entry == null) {
            throw damaged("its part " + Wording.quote(name) + " is missing");
        }
        if (opened.add(normal(name))) {
            long allowed = ALWAYS_ALLOWED + MAX_RATIO * packedSize;
            if (entry.getSize() > allowed - unpackedSize) {
                throw new SourceException("the xlsx file would unpack to more than " + allowed / MEGABYTE
                        + " MB, past the limit of " + MAX_RATIO + " times its size (part " + Wording.quote(name) + ")");
            }
            unpackedSize += entry.getSize();
        }
        try {
            return new PartBytes(unpacked(entry), entry.getSize(), entry.getCrc());
        } catch (ZipException | EOFException e) {
            throw damaged("its part " + Wording.quote(name) + " cannot be unpacked");
        }
    }

    /** The library's own stream unpacks half a kilobyte at a time, which is much slower. */
    private InputStream unpacked(ZipArchiveEntry entry) throws IOException {
        InputStream packed = entry.getMethod() == ZipEntry.DEFLATED && zip.canReadEntryData(entry)
                ? zip.getRawInputStream(entry)
                : null;
        if (packed == null) {
            return zip.getInputStream(entry);
        }
        int buffer = (int) Math.max(1, Math.min(BUFFER_BYTES, entry.getSize()));
        InputStream bytes = new InflaterInputStream(packed, new Inflater(true), buffer) {
            @Override
            public void close() throws IOException {
                inf.end();
                super.close();
            }
        };
        return new BufferedInputStream(bytes, buffer);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static SeekableByteChannel channelOf(ReadingPass reading) throws IOException {
        if (!(reading.input().content() instanceof Input.Bytes bytes)) {
            throw new SourceException("an xlsx file must arrive as bytes: converting it to text has destroyed it;"
                    + " if it is CSV under another name, set source.format: csv");
        }
        if (bytes.file() != null) {
            return Files.newByteChannel(bytes.file());
        } else if (bytes.array() != null) {
            return new SeekableInMemoryByteChannel(bytes.array());
        }
        Spool spool = reading.workspace().newSpool();
        try (InputStream stream = bytes.opener().open()) {
            stream.transferTo(spool);
        }
        return new SpoolChannel(spool);
    }

    private static ZipFile unzip(SeekableByteChannel channel) throws IOException {
        byte[] first = Channels.newInputStream(channel).readNBytes(ForeignContentCheck.START_LENGTH);
        String start = new String(first, StandardCharsets.ISO_8859_1);
        if (!start.startsWith(ZIP_MARK)) {
            throw new SourceException(Objects.requireNonNullElse(
                    ForeignContentCheck.describe(start),
                    start.contains("<")
                            ? "the file is no xlsx workbook but HTML or XML: open it in a spreadsheet program and save it"
                                    + " as .xlsx"
                            : "the file is no xlsx workbook: if it is CSV under another name, set source.format: csv"));
        }
        try {
            return ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | IllegalArgumentException e) {
            throw damaged("the list of its parts cannot be read");
        }
    }

    /** Part names ignore case, and some programs write them with backslashes. */
    private static String normal(String name) {
        String path = name.replace('\\', '/').toLowerCase(Locale.ROOT);
        return path.startsWith("/") ? path.substring(1) : path;
    }
}
