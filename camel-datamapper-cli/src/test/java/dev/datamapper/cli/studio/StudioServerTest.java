package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Speaks HTTP by hand, since clients do not let a caller choose the Host. */
class StudioServerTest {
    private static final String SAVE = "{\"text\": \"name: new\", \"version\": \"\"}";

    @TempDir
    Path folder;

    private StudioServer server;
    private String home;
    private String host;

    @BeforeEach
    void start() throws IOException {
        server = new StudioServer(Desk.ofOrders(folder, "").studio, 0);
        home = server.address().getPath();
        host = "Host: " + server.address().getAuthority();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void servesThePageUnderAStrictPolicy() throws IOException {
        assertThat(server.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/[\\w-]{32}/");
        assertThat(send("GET " + home, host, ""))
                .startsWith("HTTP/1.1 200")
                .contains(
                        "default-src 'none'; script-src 'self'; style-src 'self'",
                        "frame-ancestors 'none'",
                        "nosniff",
                        "<title>");
    }

    @Test
    void refusesARequestWithoutTheSecret() throws IOException {
        for (String path : List.of("/", "/api/save", "/" + "x".repeat(32) + "/api/save", home.substring(0, 20))) {
            assertThat(send("POST " + path, host, SAVE))
                    .startsWith("HTTP/1.1 403")
                    .endsWith("Open the address that the command printed.");
        }
        assertThat(folder.resolve("test.yaml")).doesNotExist();
    }

    @Test
    void refusesOtherHostsAndOrigins() throws IOException {
        for (String headers : List.of(
                "Host: other.example:" + server.address().getPort(),
                "Accept: */*",
                host + "\r\nOrigin: http://other.example",
                host + "\r\nOrigin: null")) {
            assertThat(send("POST " + home + "api/save", headers, SAVE))
                    .startsWith("HTTP/1.1 403")
                    .endsWith("The Studio answers only its own page.");
        }
        assertThat(folder.resolve("test.yaml")).doesNotExist();
        assertThat(send(
                        "POST " + home + "api/save",
                        host + "\r\nOrigin: http://" + server.address().getAuthority(),
                        SAVE))
                .startsWith("HTTP/1.1 200");
        assertThat(folder.resolve("test.yaml")).hasContent("name: new");
    }

    @Test
    void theBrowsersTicketWorksOnce() throws IOException {
        String request = "GET " + server.ticketAddress().getPath();
        assertThat(send(request, host, ""))
                .startsWith("HTTP/1.1 303")
                .contains(server.address().toString());
        assertThat(send(request, host, "")).startsWith("HTTP/1.1 403").doesNotContain(home);
    }

    @Test
    void servesOnlyThePagesOwnFiles() throws IOException {
        for (String path : List.of("../Studio.class", "ace/../src/ace.js", "%2e%2e/page/main.js", "orders.json")) {
            assertThat(send("GET " + home + path, host, "")).startsWith("HTTP/1.1 404");
        }
    }

    @Test
    void refusesCallsThatAreNotWellFormed() throws IOException {
        assertThat(send("GET " + home + "api/save", host, "")).startsWith("HTTP/1.1 405");
        for (String body : List.of("{", "{}", "null")) {
            assertThat(send("POST " + home + "api/save", host, body))
                    .startsWith("HTTP/1.1 400")
                    .contains("The request is not understood");
        }
    }

    private String send(String request, String headers, String body) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String message = request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\nContent-Length: "
                    + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream().write(message.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
