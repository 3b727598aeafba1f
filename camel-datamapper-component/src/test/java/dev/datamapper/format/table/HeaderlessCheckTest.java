package dev.datamapper.format.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.SourceException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, {@code ~} is a line break. */
class HeaderlessCheckTest {
    private static final String OPTIONAL = "steps: [{map: {Note: {from: Note, default: none}}}]";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann,Sales~Bob,Stores~Cy,Sales",
                "Sales,Ann~Stores,Bob~Sales,Cy",
                "E1,Ann~E2,Bob",
                "Ann,NY~Bob,CA~Cy,TX",
                "Ann,F~Bob,M~Cy,M",
                "Ann,yes~Bob,no",
                "Mrs,Lee~Mr,Ray",
                "Ann,Monday~Bob,Friday"
            })
    void aFirstRowOfWordsLikeThoseBelowIsNotLost(String table) {
        assertThatThrownBy(() -> Mappings.run("steps: []", table.replace('~', '\n')))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("line 1 looks like a record", "source.columns");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "First,Last~Ann,Lee~Bob,Ray",
                "Name,Type~Size,Type~Colour,Text",
                "ISO,Land~NOR,Norway~SWE,Sweden",
                "A,B~X,Y~Z,W",
                "Col1,Col2~val1,val2~val3,val4",
                "Who,Active~Ann,yes~Bob,no",
                "Who,Monday~Ann,early~Bob,late",
                "City,ST~Reno,NV~Waco,TX",
                "Who,Where~Ann,Oslo~Who,Where~Bob,Rome"
            })
    void aHeaderOfWordsStaysOne(String table) {
        assertThat(Mappings.run("steps: [{group: {N: count()}}]", table.replace('~', '\n')))
                .isEqualTo("[{\"N\":2}]");
    }

    @Test
    void aLoneLineWithoutAnyColumnIsNoQuietDay() {
        assertThatThrownBy(() -> Mappings.run(OPTIONAL, "Service Unavailable\n"))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("none of the columns", "source.headerRow: 1");
    }

    @Test
    void aHeaderAloneIsAQuietDay() {
        assertThat(Mappings.run(OPTIONAL, "Id,Note\n")).isEqualTo("[]");
        assertThat(Mappings.run("source: {headerRow: 1}\n" + OPTIONAL, "Id,Name\n"))
                .isEqualTo("[]");
        assertThat(Mappings.run("steps: [{drop: Note}]", "Id,Name\n")).isEqualTo("[]");
    }
}
