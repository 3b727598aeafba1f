package dev.datamapper.definition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.Problem;
import dev.datamapper.tooling.Explanation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An option that has no effect where it stands is a mapping error. */
class IdleOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '´', textBlock = """
            source: {format: xlsx, encoding: UTF-8}                        | encoding does not apply to the format xlsx
            source: {format: csv, merged: fill}                            | merged does not apply to the format csv
            source: {format: none, nulls: [x]}                             | nulls does not apply to the format none
            source: {separator: ';', sheet: Jan}                           | sheet has no effect beside separator
            source: {recordLength: 80}                                     | recordLength has no effect without columns that have widths
            source: {columns: {A: 2}, separator: ';'}                      | separator does not apply to the format fixed
            source: {format: csv, columns: {A: 2}}                         | columns has widths, which have no effect in csv
            source: {columns: [A], headerRow: 2}                           | headerRow has no effect beside columns
            source: {skipFirst: 2, headerRow: 2}                           | would leave out the header on line 2
            source: {escape: '"'}                                          | escape has no effect
            source: {sheet: [Jan, '*']}                                    | sheet takes a name, a list of names, or '*'
            target: {separator: ';'}                                       | separator does not apply to the format json, which it is unless
            target: {format: csv, pretty: true}                            | pretty does not apply to the format csv
            target: {format: jsonl, records: a}                            | records does not apply to the format jsonl
            target: {format: xlsx, bom: true}                              | bom does not apply to the format xlsx
            target: {format: csv, quote: none, quoteAll: true}             | quoteAll has no effect beside quote: none
            lookups: {t: {from: $document, key: Id, sheet: Rates}}         | sheet has no effect on a lookup from $document
            lookups: {t: {values: {a: b}, separator: ';'}}                 | separator has no effect on fixed values
            lookups: {t: {from: $variables.t, key: Id, sensitive: [Id]}}   | sensitive has no effect on a lookup
            """)
    void isRefused(String yaml, String message) {
        assertThat(problems(yaml, new LoadOptions())).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source: {separator: ';', trim: false, skipFirst: 1, headerRow: 3, encoding: UTF-8}",
                "target: {separator: ';'}",
                "lookups: {t: {from: $document.T, key: Id, allowEmpty: true, many: true}}",
                "lookups: {t: {from: $variables.t, key: Id, sheet: Rates}}"
            })
    void isAcceptedWhereItHasOne(String yaml) {
        assertThat(problems(yaml, new LoadOptions().targetFormat(Format.CSV))).isEmpty();
    }

    private static List<String> problems(String yaml, LoadOptions options) {
        return Explanation.of(Mappings.file(yaml), options).problems().stream()
                .map(Problem::message)
                .toList();
    }
}
