package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.FormatCatalog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A format that is compiled apart, and that only the application's class loader sees. */
class AddedFormatTest extends RouteFixture {
    private static final Path SOURCES = Path.of("src/test/resources/added-format");
    private static final String STEPS = "steps: [{map: {Id: Id, Name: upper(Name)}}]\n";

    private static URLClassLoader application;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        String source = SOURCES.resolve("PairsFormat.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), source))
                .isZero();
        application = new URLClassLoader(
                new URL[] {classes.toUri().toURL(), SOURCES.toUri().toURL()}, AddedFormatTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        application.close();
    }

    @BeforeEach
    void useTheApplicationsLoader() {
        context.setApplicationContextClassLoader(application);
    }

    @Test
    void isReadAndWrittenWithItsOwnOption() throws Exception {
        startThrough(mapping(
                "both", "source: {format: pairs, sign: ':'}\n" + STEPS + "target: {format: pairs, sign: '->'}"));

        Exchange exchange = send("|Name:Ada|Age:36|Id:1\n|Id:2|Name:Bo\n");

        assertThat(textOf(exchange)).isEqualTo("|Id->1|Name->ADA\n|Id->2|Name->BO");
        assertThat(exchange.getMessage().getHeader(Exchange.CONTENT_TYPE)).isEqualTo("text/x-pairs");
    }

    @Test
    void isNamedByTheEndpointsOptions() throws Exception {
        startThrough(mapping("plain", STEPS) + "?sourceFormat=pairs&targetFormat=PAIRS");

        assertThat(textOf(send("|Name=Ada|Id=1"))).isEqualTo("|Id=1|Name=ADA");
    }

    @Test
    void isDetectedBesideTheUsualFormats() throws Exception {
        startThrough(
                mapping("detected", "source: {sign: ':'}\n" + STEPS + "target: {format: csv, columnNames: false}"));

        assertThat(textOf(send("|Name:Ada|Id:1", Map.of(Exchange.CONTENT_TYPE, "text/x-pairs"))))
                .isEqualTo("1,ADA");
        assertThat(textOf(send("|Name:Ada|Id:1", Map.of(Exchange.FILE_NAME, "staff.pairs"))))
                .isEqualTo("1,ADA");
        assertThat(textOf(send(new ByteArrayInputStream("|Id:1|Name:Ada".getBytes(StandardCharsets.UTF_8)))))
                .isEqualTo("1,ADA");
        assertThat(textOf(send("Id,Name\n1,Ada\n"))).isEqualTo("1,ADA");
    }

    @Test
    void isReadBackByTheNextEndpointAsItWasWritten() throws Exception {
        startThrough(mapping("first", "target: {format: pairs, sign: '->'}"), mapping("next", STEPS));

        assertThat(textOf(send("Name,Id\nAda,1\n"))).isEqualTo("[{\"Id\":\"1\",\"Name\":\"ADA\"}]");
    }

    @Test
    void leavesAGermanNumberInDoubtAtTheNextEndpoint() throws Exception {
        startThrough(
                mapping("first", "source: {locale: de-DE}\ntarget: {format: pairs}"),
                mapping("next", "steps: [{map: {Net: Net + 0}}]"));

        assertThat(textOf(send("Id;Net\n1;12,5\n"))).isEqualTo("[{\"Net\":12.5}]");
        assertThat(send("Id;Net\n1;1.234\n").getException()).hasMessageContaining("'1.234' is ambiguous");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            source: {format: csv, sign: x}           | sign does not apply to the format csv
            source: {format: pairs, separator: x}    | separator does not apply to the format pairs
            source: {sheet: Jan, sign: x}            | sign has no effect beside sheet: no format has both
            target: {format: pairs, sing: x}         | did you mean 'sign'
            target: {format: pairs, header: {A: 1}}  | pairs have no header or trailer
            target: {format: pair}                   | did you mean 'pairs'
            """)
    void hasItsOptionsCheckedLikeAnyOther(String yaml, String message) throws Exception {
        String uri = mapping("wrong", yaml);

        assertThatThrownBy(() -> startThrough(uri)).rootCause().hasMessageContaining(message);
    }

    @Test
    void existsOnceHoweverOftenItIsFound() {
        assertThat(FormatCatalog.of(application).require("pairs"))
                .isSameAs(FormatCatalog.of(application).require("pairs"));
    }

    @Test
    void isUnknownToAnApplicationWithoutIt() throws Exception {
        context.setApplicationContextClassLoader(getClass().getClassLoader());
        String uri = mapping("plain", STEPS) + "?targetFormat=pairs";

        assertThatThrownBy(() -> startThrough(uri)).rootCause().hasMessageContaining("there is no format 'pairs'");
    }
}
