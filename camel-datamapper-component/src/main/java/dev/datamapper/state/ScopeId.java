package dev.datamapper.state;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** A scope's name as a file or a row: short, in lower-case ASCII, and different for different scopes. */
final class ScopeId {
    /** Leaves out the device names of Windows. */
    private static final Pattern PLAIN =
            Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9][a-z0-9_-]{0,59}");

    private static final Pattern UNSAFE = Pattern.compile("[^a-z0-9]+");
    private static final int READABLE = 60;
    private static final int HASH_BYTES = 16;

    private ScopeId() {}

    /** Whether the id is the scope's name, and so says all there is to say. */
    static boolean isPlain(StateScope scope) {
        return scope.key() == null && PLAIN.matcher(scope.name()).matches();
    }

    static String of(StateScope scope) {
        if (isPlain(scope)) {
            return scope.name();
        }
        String whole = scope.key() == null ? scope.name() : scope.name() + "-" + scope.key();
        String start = whole.substring(0, Math.min(READABLE, whole.length())).toLowerCase(Locale.ROOT);
        return UNSAFE.matcher(start).replaceAll("-") + "+" + hash(scope.name().length() + ":" + whole);
    }

    /** Of the characters themselves: an encoding would give all lone surrogates the same bytes. */
    private static String hash(String text) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * text.length());
        bytes.asCharBuffer().put(text);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
