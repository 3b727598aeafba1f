package dev.datamapper.cli.studio;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves one Studio on the loopback address. */
public final class StudioServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StudioServer.class);
    private static final String API = "api/";

    /** Above the ports that browsers refuse, and below those that systems hand out. */
    private static final int FIRST_USUAL_PORT = 20_000;

    private static final int USUAL_PORTS = 10_000;

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final AccessCheck gate;
    private final PageCalls api;

    /** @param port 0 for the mapping's usual one, or else any that is free */
    public StudioServer(Studio studio, int port) throws IOException {
        // Otherwise each reply waits some 40 ms between its headers and its body.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        api = new PageCalls(studio);
        server = port == 0 ? listenAsUsual(studio.identity()) : listen(port);
        gate = new AccessCheck(server.getAddress());
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    /** A browser keeps unsaved work by the page's port, so a restart must come back to the same one. */
    private static HttpServer listenAsUsual(String identity) throws IOException {
        try {
            return listen(FIRST_USUAL_PORT + Math.floorMod(identity.hashCode(), USUAL_PORTS));
        } catch (BindException taken) {
            return listen(0);
        }
    }

    private static HttpServer listen(int port) throws IOException {
        return HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    }

    /** With the secret. */
    public URI address() {
        return gate.address();
    }

    /** Leads to the address once. A browser is started with this one, since others can read its command line. */
    public URI ticketAddress() {
        return gate.ticketAddress();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            HttpReply reply;
            try {
                reply = answer(exchange);
            } catch (RuntimeException e) {
                LOG.error("The Studio could not answer a request", e);
                reply = HttpReply.text(500, "The Studio failed at this; its terminal says more.");
            }
            Headers headers = exchange.getResponseHeaders();
            HEADERS.forEach(headers::set);
            headers.set("Content-Type", reply.type() + "; charset=utf-8");
            exchange.sendResponseHeaders(reply.status(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }

    private HttpReply answer(HttpExchange exchange) throws IOException {
        String fullPath = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
        String path = gate.behindSecret(fullPath).orElse(null);
        if (!gate.comesFromOwnPage(exchange.getRequestHeaders())) {
            return HttpReply.text(403, "The Studio answers only its own page.");
        } else if (gate.redeems(fullPath)) {
            exchange.getResponseHeaders().set("Location", gate.address().toString());
            return HttpReply.text(303, "See the address that the command printed.");
        } else if (path == null) {
            return HttpReply.text(403, "Open the address that the command printed.");
        } else if (!exchange.getRequestMethod().equals(path.startsWith(API) ? "POST" : "GET")) {
            return HttpReply.text(405, "That method is not allowed here.");
        }
        return path.startsWith(API)
                ? api.call(path.substring(API.length()), exchange.getRequestBody())
                : PageFiles.get(path);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
