package dev.datamapper.cli.studio;

import com.sun.net.httpserver.Headers;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps out other users of the machine, who lack the secret, and other sites in the same browser. */
final class AccessCheck {
    private static final int SECRET_BYTES = 24;

    private final String host;
    private final String secret = newSecret();
    private final String ticket = newSecret();
    private final AtomicBoolean ticketUsed = new AtomicBoolean();

    AccessCheck(InetSocketAddress bound) {
        host = bound.getAddress().getHostAddress() + (bound.getPort() == 80 ? "" : ":" + bound.getPort());
    }

    URI address() {
        return URI.create("http://" + host + secret);
    }

    URI ticketAddress() {
        return URI.create("http://" + host + ticket);
    }

    boolean comesFromOwnPage(Headers request) {
        List<String> origin = request.get("Origin");
        return List.of(host).equals(request.get("Host"))
                && (origin == null || origin.equals(List.of("http://" + host)));
    }

    boolean redeems(String path) {
        return same(path, ticket) && !ticketUsed.getAndSet(true);
    }

    /** What follows the secret; empty without it. */
    Optional<String> behindSecret(String path) {
        return path.length() >= secret.length() && same(path.substring(0, secret.length()), secret)
                ? Optional.of(path.substring(secret.length()))
                : Optional.empty();
    }

    private static boolean same(String given, String expected) {
        return MessageDigest.isEqual(expected.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }

    private static String newSecret() {
        byte[] random = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(random);
        return "/" + Base64.getUrlEncoder().encodeToString(random) + "/";
    }
}
