package dev.datamapper.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Format;
import dev.datamapper.format.Documents.Target;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonFormatWriterTest {
    private final Target json = new Target(Format.JSON);

    private static String quoted(String text) {
        return text.replace('\'', '"');
    }

    @Test
    void writesAListOrOneRecord() {
        assertThat(json.text()).isEqualTo("[]");
        assertThat(json.text("{'a':1e3,'b':1e-8}", "null", "'😀'"))
                .isEqualTo(quoted("[{'a':1000,'b':0.00000001},null,'😀']"));
        assertThat(json.single().text("{'a':[]}")).isEqualTo(quoted("{'a':[]}"));
        assertThat(json.at("Data").text("{}")).isEqualTo(quoted("{'Data':{}}"));
    }

    @Test
    void writesDatesAndBinaryAndSkipsAbsentFields() {
        Struct record = new Struct(
                Shape.of(List.of("at", "none", "data")),
                new Object[] {LocalDateTime.of(2026, 3, 1, 8, 30), Struct.ABSENT, new byte[] {1, 2}});

        assertThat(json.write(List.of(record)))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(quoted("[{'at':'2026-03-01T08:30:00','data':'AQI='}]"));
    }

    @Test
    void mergesTheHeaderAndTheTrailerAroundTheRecords() {
        json.at("Body", "Rows")
                .header("{'Body':{'Count':2},'Meta':{'Id':7}}")
                .trailer("{'Meta':{'Sum':3},'Body':{'End':true},'z':1}");

        assertThat(json.text("1", "2"))
                .isEqualTo(quoted("{'Meta':{'Id':7,'Sum':3},'Body':{'Count':2,'Rows':[1,2],'End':true},'z':1}"));
    }

    @Test
    void indentsRecordsAsDeepAsTheyStand() {
        assertThat(json.at("Rows").header("{'n':2}").pretty("\n").text("{'a':[1],'b':[]}", "{}"))
                .isEqualTo("""
                {
                  "n": 2,
                  "Rows": [
                    {
                      "a": [
                        1
                      ],
                      "b": []
                    },
                    {}
                  ]
                }
                """);
    }

    @Test
    void findsClashesOnLoading() {
        assertThat(json.header("{'n':1}").problems()).singleElement().asString().contains("needs target.records");
        assertThat(json.at("Body", "Rows")
                        .header("{'Body':1,'n':1}")
                        .trailer("{'a':1,'b':2,'n':2}")
                        .problems())
                .containsExactly(
                        "2: 'Body' cannot be a field of the header or the trailer: the records stand at 'Body.Rows'",
                        "4: 'n' has two values: it is given both before and after the records");
    }

    @Test
    void leavesNoTraceOfARecordThatTheEncodingCannotHold() {
        List<String> refusals = new ArrayList<>();
        json.encoded(StandardCharsets.ISO_8859_1, false).refusingInto(refusals);

        assertThat(json.text("{'a':{'b':'5 €'}}", "{'a':'é'}", "['\\ud800']", "2"))
                .isEqualTo(quoted("[{'a':'é'},2]"));
        assertThat(refusals).hasSize(2).startsWith("a.b: ISO-8859-1 cannot hold the character U+20AC in '5 €'");
    }

    @Test
    void refusesHalfACharacter() {
        List<String> refusals = new ArrayList<>();

        assertThat(json.refusingInto(refusals).text("{'a':'\\ud83dx'}")).isEqualTo("[]");
        assertThat(refusals).singleElement().asString().startsWith("a: UTF-8 cannot hold the character U+D83D");
    }

    @Test
    void putsOneMarkBeforeALateHeader() {
        json.at("r").header("{'n':1}").encoded(StandardCharsets.UTF_16, false);

        assertThat(json.write(List.of())).isEqualTo(quoted("{'n':1,'r':[]}").getBytes(StandardCharsets.UTF_16));
    }

    @Test
    void writesALineForEachRecord() {
        Target lines = new Target(Format.JSONL);

        assertThat(lines.text()).isEmpty();
        assertThat(lines.header("{'h':1}").trailer("{'t':2}").text("{'a':'x\\ny'}", "2"))
                .isEqualTo(quoted("{'h':1}\n{'a':'x\\ny'}\n2\n{'t':2}\n"));
    }
}
