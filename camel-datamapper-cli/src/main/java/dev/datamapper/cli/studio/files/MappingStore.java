package dev.datamapper.cli.studio.files;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.tooling.MessageText;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The mapping on disk. The page sees {@code \n} line ends and no byte order mark; the file keeps its own. */
public final class MappingStore {
    private static final String MARK = "\uFEFF";

    /** @param version tells one content from another; empty while there is no file */
    public record Stored(String text, String version) {
        public Stored {
            Objects.requireNonNull(text, "text");
            Objects.requireNonNull(version, "version");
        }
    }

    /** The file is no longer what the page read. */
    public static final class Conflict extends DataMapperException {
        Conflict(String message) {
            super(message);
        }
    }

    private final MappingFolder folder;

    public MappingStore(MappingFolder folder) {
        this.folder = folder;
    }

    public Stored read() throws IOException {
        String content = content();
        return content == null
                ? new Stored("", "")
                : new Stored(
                        content.substring(content.startsWith(MARK) ? 1 : 0).replaceAll("\r\n?", "\n"),
                        versionOf(content));
    }

    /** @param edited the new text, with the version that it was made from */
    public synchronized Stored save(Stored edited) throws IOException {
        Path file = folder.inside(folder.mapping());
        String old = content();
        if (old != null && !versionOf(old).equals(edited.version())) {
            throw new Conflict(file.getFileName() + " was changed by another program after the Studio read it.");
        }
        if (old != null && isReadOnly(file)) {
            throw new DataMapperException(file.getFileName() + " is read-only.");
        }
        String content = old == null ? edited.text() : inStyleOf(old, edited.text());
        Path temporary = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            if (old != null) {
                // The copy brings the file's permissions.
                Files.copy(file, temporary, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    temporary,
                    content,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            String cause = e instanceof NoSuchFileException
                    ? "its folder is gone"
                    : Objects.requireNonNullElse(e.getReason(), "there is no permission to write in its folder");
            throw new DataMapperException(file.getFileName() + " could not be written: " + cause + ".", e);
        } finally {
            Files.deleteIfExists(temporary);
        }
        return new Stored(edited.text(), versionOf(content));
    }

    /** Replacing a file needs no right to write it, and an administrator has every right. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null
                        && !PosixFilePermissions.toString(posix.readAttributes().permissions())
                                .contains("w"));
    }

    private static String inStyleOf(String old, String text) {
        return (old.startsWith(MARK) ? MARK : "") + (old.contains("\r\n") ? text.replace("\n", "\r\n") : text);
    }

    private @Nullable String content() throws IOException {
        Path file = folder.inside(folder.mapping());
        try {
            if (Files.size(file) > Limits.DEFAULT.maxMappingSize()) {
                throw new DataMapperException(file.getFileName() + ": " + MessageText.mappingTooLarge(Limits.DEFAULT));
            }
            return Files.readString(file);
        } catch (NoSuchFileException e) {
            return null;
        } catch (CharacterCodingException e) {
            throw new DataMapperException(file.getFileName() + " is not valid UTF-8: save it in that encoding", e);
        }
    }

    private static String versionOf(String content) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(content.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
