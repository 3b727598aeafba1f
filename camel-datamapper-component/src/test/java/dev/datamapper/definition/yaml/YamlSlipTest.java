package dev.datamapper.definition.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Problems;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlSlipTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            steps:/  - map:/      A: a/     B: b       | 4 | the indentation of 5 spaces does not fit the lines above; use 4 spaces to stand beside line 2, or 6 spaces to stand beside line 3
            steps:/  - limit: 1/ - limit: 2            | 3 | the indentation of 1 space does not fit the lines above; use 2 spaces to stand beside line 2
            steps:/  - map: {}/    - limit: 2          | 3 | the indentation of 4 spaces does not fit the lines above; use 2 spaces to stand beside line 2
            steps:/  - flatten: a/  as: b              | 3 | the indentation of 2 spaces does not fit the lines above; use 0 spaces to stand beside line 1, or 4 spaces to stand beside line 2
            steps:/  - map:/      A: a//        B: b | 5 | this line has too much indentation, since line 3 has its value already; to stand beside it, it takes 6 spaces
            steps:/  - limit: 1/      - limit: 2       | 3 | this line has too much indentation, since line 2 has its value already; to stand beside it, it takes 2 spaces
            steps:/>- limit: 1                         | 2 | the indentation has a tab; use spaces
            source:/  format: csv/  trim:false/name: a | 3 | this line needs a colon and a space after its name, or more indentation if it continues the line above
            source:/  format csv/  trim: false         | 3 | line 2 needs a colon and a space after its name
            name: a: b                                 | 1 | put an expression that holds ': ' in quotes, and each key on a line of its own
            name: 'a/steps: []                         | 1 | this quote is never closed
            """)
    void saysWhatToChange(String lines, int line, String reason) {
        Problems problems = new Problems();
        YamlParser.parse("a.yaml", lines.replace('/', '\n').replace('>', '\t') + "\n", Limits.DEFAULT, problems);

        assertThat(problems.list())
                .extracting(problem -> problem.position().line() + " " + problem.message())
                .containsExactly(line + " this is not valid YAML: " + reason);
    }
}
