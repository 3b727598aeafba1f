package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.camel.CatalogCamelContext;
import org.apache.camel.tooling.model.BaseOptionModel;
import org.apache.camel.tooling.model.ComponentModel;
import org.apache.camel.tooling.model.JsonMapper;
import org.junit.jupiter.api.Test;

/** Keeps Camel's metadata, and the manual's option tables that come from it, in step with the annotations. */
class MetadataTest extends RouteFixture {
    private static final String START =
            "<!-- Generated: %s. To update: mvn test -Dtest=MetadataTest -DrewriteDocs -->\n";
    private static final String END = "<!-- End of the generated part. -->";

    /** Camel describes these, which every component has, at length. */
    private static final Map<String, String> INHERITED = Map.of(
            "lazyStartProducer",
            "Compiles a mapping on the first message, so that an invalid one fails exchanges rather than the start.",
            "autowiredEnabled",
            "Has no effect, since no option is autowired.");

    @Test
    void theMetadataOfTheLanguageAndTheDataFormatIsCurrent() throws IOException {
        for (Map.Entry<String, String> file : MetadataFiles.all().entrySet()) {
            expect(Path.of("src/main/metadata", file.getKey()), file.getValue());
        }
    }

    @Test
    void camelFindsThatMetadata() throws IOException {
        CatalogCamelContext catalog = (CatalogCamelContext) context;

        assertThat(JsonMapper.generateLanguageModel(catalog.getLanguageParameterJsonSchema("datamapper"))
                        .getVersion())
                .isEqualTo(componentModel().getVersion());
        assertThat(JsonMapper.generateDataFormatModel(catalog.getDataFormatParameterJsonSchema("datamapper"))
                        .getOptions())
                .anyMatch(option -> option.getName().equals("resourceUri"));
    }

    @Test
    void theManualListsWhatTheMetadataHas() throws IOException {
        ComponentModel component = componentModel();

        expectTable("component.md", "endpoint options", options(component.getEndpointParameterOptions()));
        expectTable("component.md", "component options", options(component.getComponentOptions()));
        expectTable("component.md", "headers", headers(component.getEndpointHeaders()));
        expectTable("language.md", "options", options(MetadataFiles.language().getOptions()));
        expectTable(
                "data-format.md", "options", options(MetadataFiles.dataFormat().getOptions()));
    }

    private ComponentModel componentModel() throws IOException {
        return JsonMapper.generateComponentModel(
                ((CatalogCamelContext) context).getComponentParameterJsonSchema("datamapper"));
    }

    private static String options(List<? extends BaseOptionModel> options) {
        return options.stream()
                .map(option -> "| `%s` | %s%s | %s |\n"
                        .formatted(
                                option.isMultiValue() ? option.getPrefix() + "Name" : option.getName(),
                                INHERITED.getOrDefault(option.getName(), option.getDescription()),
                                option.getEnums() == null
                                        ? ""
                                        : " One of `" + String.join("`, `", option.getEnums()) + "`.",
                                Objects.toString(option.getDefaultValue(), "").replaceAll(".+", "`$0`")))
                .collect(Collectors.joining("", "| Name | Description | Default |\n|---|---|---|\n", ""));
    }

    private static String headers(List<? extends BaseOptionModel> headers) {
        return headers.stream()
                .map(header -> "| `%s` | %s | `%s` |\n"
                        .formatted(header.getName(), header.getDescription(), header.getShortJavaType()))
                .collect(Collectors.joining("", "| Name | Description | Type |\n|---|---|---|\n", ""));
    }

    private static void expectTable(String pageName, String part, String table) throws IOException {
        Path page = Path.of("..", "docs", pageName);
        String text = Files.readString(page);
        String start = START.formatted(part);
        assertThat(text).contains(start);
        int from = text.indexOf(start) + start.length();
        expect(page, text.substring(0, from) + "\n" + table + "\n" + text.substring(text.indexOf(END, from)));
    }

    private static void expect(Path file, String current) throws IOException {
        if (System.getProperty("rewriteDocs") != null) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, current);
        }
        assertThat(Files.readString(file))
                .as("%s: run this test with -DrewriteDocs", file)
                .isEqualTo(current);
    }
}
