package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.examples.WorkerFeedRoute;
import dev.datamapper.examples.servers.VendorServer;
import dev.datamapper.integration.FileServer.Protocol;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.NotifyBuilder;
import org.apache.camel.component.file.GenericFileOperationFailedException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("try") // CamelContext.close() is declared to throw any exception.
class FileTransferTest {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String POLL = "&initialDelay=0&delay=100&move=done&moveFailed=failed";

    @TempDir
    Path work;

    @ParameterizedTest
    @CsvSource({
        "FTP, ''",
        "FTP, &localWorkDirectory=WORK",
        "FTP, &streamDownload=true&stepwise=false",
        "SFTP, ''",
        "SFTP, &localWorkDirectory=WORK",
        "SFTP, &streamDownload=true"
    })
    void picksUpMapsAndDelivers(Protocol protocol, String options) throws Exception {
        Files.writeString(remote("in/a.xml"), "<Sales><Sale><Id>1</Id><Note>Zoë</Note></Sale><Sale><Id>2</Id>");
        Files.writeString(
                remote("in/b.xml"),
                "<?xml version='1.0' encoding='ISO-8859-1'?><Sales><Sale><Id>3</Id><Note>Zoë</Note></Sale></Sales>",
                StandardCharsets.ISO_8859_1);

        transfer(protocol, options, true, "sales-xml.yaml");

        assertThat(remote("out").toFile().list()).containsExactly("b.csv");
        assertThat(Files.readString(remote("out/b.csv"))).isEqualTo("Id,Note\r\n3,Zoë\r\n");
        assertThat(remote("in/done/b.xml")).exists();
        assertThat(remote("in/failed/a.xml")).as("the file that was cut off").exists();
    }

    @ParameterizedTest
    @CsvSource({
        "FTP, &localWorkDirectory=WORK, true",
        "FTP, &streamDownload=true&stepwise=false, false",
        "SFTP, &localWorkDirectory=WORK, true",
        "SFTP, &streamDownload=true, false"
    })
    void aFileLargerThanTheHeapGoesDownAndUpAgain(Protocol protocol, String options, boolean streamCaching)
            throws Exception {
        String note = "n".repeat(1000);
        try (Writer out = Files.newBufferedWriter(remote("in/large.csv"))) {
            out.write("Id,Note\r\n");
            for (long id = 0; id * note.length() < Runtime.getRuntime().maxMemory(); id++) {
                out.write(id + "," + note + "\r\n");
            }
        }

        transfer(protocol, options, streamCaching, "notes.yaml");

        assertThat(Files.mismatch(remote("in/done/large.csv"), remote("out/large.csv")))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @EnumSource
    void aWindowThatMetAnOutageIsSentAgain(Protocol protocol) throws Exception {
        FileServer server = protocol.serve(remote(""), 0);
        try (VendorServer vendor = new VendorServer()) {
            assertThat(fetchWorkers(vendor, server, "no page")).isNull();

            assertThat(fetchWorkers(vendor, server, "2024-03-02-page-2"))
                    .isInstanceOf(GenericFileOperationFailedException.class);
            assertThat(remote("out").toFile().list())
                    .as("the first day and one page of the second")
                    .hasSize(4);
            assertThat(Files.readString(work.resolve("state/workers.json"))).contains("2024-03-02");

            server = protocol.serve(remote(""), server.port());
            assertThat(fetchWorkers(vendor, server, "no page")).isNull();
        } finally {
            server.close();
        }

        assertThat(Files.readString(work.resolve("state/workers.json"))).contains("2024-03-03");
        assertThat(uploadedIds())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(21001, 21001 + 2 * 230).boxed().toList());
    }

    private void transfer(Protocol protocol, String options, boolean streamCaching, String mapping) throws Exception {
        Path downloads = Files.createDirectories(work.resolve("downloads"));
        try (FileServer server = protocol.serve(remote(""), 0);
                CamelContext context = Contexts.create(
                        work,
                        routes -> routes.from(server.uri("in") + POLL + options.replace("WORK", downloads.toString()))
                                .streamCache(String.valueOf(streamCaching))
                                .to("datamapper:transfer/" + mapping)
                                .to(server.uri("out") + "&tempPrefix=.&fileName=${file:name.noext}.csv"))) {
            context.start();
            await().atMost(PATIENCE).until(() -> remote("in").toFile().listFiles(File::isFile).length == 0);
        }
        assertThat(downloads).isEmptyDirectory();
    }

    /** Runs the example's route once, stopping the server just before it uploads a certain page. Gives its failure. */
    private Exception fetchWorkers(VendorServer vendor, FileServer server, String lastPage) throws Exception {
        List<Exception> failures = new ArrayList<>();
        try (CamelContext context = Contexts.create(
                work,
                routes -> routes.from("direct:upload")
                        .process(exchange -> {
                            if (exchange.getMessage()
                                    .getHeader(Exchange.FILE_NAME, String.class)
                                    .contains(lastPage)) {
                                server.close();
                            }
                        })
                        .to(server.uri("out"))
                        .onException(Exception.class)
                        .process(exchange ->
                                failures.add(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class))))) {
            context.getPropertiesComponent().addInitialProperty("vendor", vendor.uri());
            context.getPropertiesComponent().addInitialProperty("upload", "direct:upload");
            context.addRoutes(new WorkerFeedRoute());
            NotifyBuilder run = new NotifyBuilder(context)
                    .fromRoute(WorkerFeedRoute.ID)
                    .whenDone(1)
                    .create();
            context.start();
            await().atMost(PATIENCE).until(run::matches);
        }
        return failures.isEmpty() ? null : failures.get(0);
    }

    private List<Integer> uploadedIds() throws IOException {
        List<Integer> ids = new ArrayList<>();
        for (String name : remote("out").toFile().list()) {
            Files.readAllLines(remote("out/" + name)).stream()
                    .skip(1)
                    .forEach(line -> ids.add(Integer.valueOf(line.substring(0, line.indexOf(',')))));
        }
        return ids;
    }

    private Path remote(String path) throws IOException {
        Files.createDirectories(work.resolve("server/in"));
        return work.resolve("server").resolve(path);
    }
}
