package dev.datamapper.sinks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MailTest extends SinkFixture {
    private GreenMail server;
    private String sink;

    @BeforeEach
    void startServer() throws IOException {
        int port = freePort();
        ServerSetup setup = new ServerSetup(port, HOST, ServerSetup.PROTOCOL_SMTP);
        setup.setServerStartupTimeout(30_000);
        server = new GreenMail(setup);
        server.start();
        sink = "smtp://" + HOST + ":" + port + "?to=pay@example.org&from=feeds@example.org";
    }

    @AfterEach
    void stopServer() {
        server.stop();
    }

    @ParameterizedTest
    @EnumSource
    void aMailHoldsTheText(Size size) throws Exception {
        deliver(size, toCsv, sink);
        assertThat(received(UTF_8)).isEqualTo(size.result().strip());
    }

    @ParameterizedTest
    @EnumSource
    void aMailHoldsTheTextInItsEncoding(Size size) throws Exception {
        deliver(size, toWindowsCsv, sink);
        assertThat(received(WINDOWS)).isEqualTo(size.result().strip());
    }

    private String received(Charset declared) throws Exception {
        assertThat(server.waitForIncomingEmail(30_000, 1)).isTrue();
        MimeMessage mail = server.getReceivedMessages()[0];
        assertThat(mail.getContentType()).isEqualTo("text/csv; charset=" + declared);
        return new String(mail.getInputStream().readAllBytes(), declared).strip();
    }
}
