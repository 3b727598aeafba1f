package dev.datamapper.cli.studio;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** An answer of the server. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record HttpReply(int status, String type, byte[] body) {
    static HttpReply text(int status, @Nullable String message) {
        return new HttpReply(status, "text/plain", String.valueOf(message).getBytes(StandardCharsets.UTF_8));
    }

    static HttpReply notFound() {
        return text(404, "There is no such page.");
    }
}
