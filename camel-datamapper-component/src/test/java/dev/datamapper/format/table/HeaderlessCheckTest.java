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
                "Ann,Monday~Bob,Friday",
                "Springfield,IL~Reno,NV~Waco,TX",
                "Kansas City,MO~Reno,NV~Waco,TX",
                "Felicity,F~Bob,M~Cy,M",
                "Acme Group,yes~Bolt,no",
                "Customer,Ann~Supplier,Bob~Customer,Cy",
                "Ann,Employee~Bob,Contractor~Cy,Employee"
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
                "Company,CCY~Acme,EUR~Bolt,USD",
                "Product,UM~Rope,KG~Nail,EA",
                "Invoice,Paid~Acme,Paid~Bolt,Open",
                "Member,Active~Ann,Active~Bob,Inactive",
                "EmpId,GR~AB,XY~CD,ZZ",
                "Nachname,LKZ~Lee,DEU~Ray,AUT",
                "Who,Where~Ann,Oslo~Who,Where~Bob,Rome"
            })
    void aHeaderOfWordsStaysOne(String table) {
        assertThat(Mappings.run("steps: [{group: {N: count()}}]", table.replace('~', '\n')))
                .isEqualTo("[{\"N\":2}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Service Unavailable", "Sorry, try later", "Error,There is no report of that name"})
    void aLoneLineWithoutAnyColumnIsNoQuietDay(String line) {
        assertThatThrownBy(() -> Mappings.run(OPTIONAL, line + "\n"))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("none of the columns", "source.headerRow: 1");
    }

    @Test
    void aHeaderAloneIsAQuietDay() {
        assertThat(Mappings.run(OPTIONAL, "Id,Note\n")).isEqualTo("[]");
        assertThat(Mappings.run(OPTIONAL, "Id,Last Name\n")).isEqualTo("[]");
        assertThat(Mappings.run(OPTIONAL, "Tag;Betrag;Ort\n")).isEqualTo("[]");
        assertThat(Mappings.run("source: {headerRow: 1}\n" + OPTIONAL, "Id\n")).isEqualTo("[]");
        assertThat(Mappings.run("steps: [{drop: Note}]", "Id,Name\n")).isEqualTo("[]");
    }
}
