package dev.datamapper.cli.studio;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** An answer of the server. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Reply(int status, String type, byte[] body) {
    static Reply text(int status, @Nullable String message) {
        return new Reply(status, "text/plain", String.valueOf(message).getBytes(StandardCharsets.UTF_8));
    }

    static Reply notFound() {
        return text(404, "There is no such page.");
    }
}
