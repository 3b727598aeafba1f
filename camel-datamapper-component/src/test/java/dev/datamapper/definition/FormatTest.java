package dev.datamapper.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FormatTest {
    @Test
    void theConstantsAreWhatTheProvidersGive() {
        assertThat(Format.values())
                .startsWith(Format.JSON, Format.JSONL, Format.XML, Format.CSV, Format.FIXED, Format.XLSX, Format.NONE);
        assertThat(Format.values()).endsWith(Format.valueOf("edifact"), Format.valueOf("x12"));
        assertThat(Format.named("Csv")).containsSame(Format.CSV);
        assertThat(Format.valueOf(Format.XLSX.name())).isSameAs(Format.XLSX);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Format.valueOf("jsno"))
                .withMessageContaining("did you mean 'json'");
    }

    @Test
    void jacksonWritesAndReadsItByName() throws IOException {
        ObjectMapper json = new ObjectMapper();

        assertThat(json.writeValueAsString(Format.CSV)).isEqualTo("\"CSV\"");
        assertThat(json.readValue("\"CSV\"", Format.class)).isSameAs(Format.CSV);
    }

    @Test
    void aLoaderThatDoesNotSeeTheLibraryAddsNothing() {
        assertThat(FormatCatalog.of(ClassLoader.getPlatformClassLoader()).all()).containsExactly(Format.values());
    }
}
