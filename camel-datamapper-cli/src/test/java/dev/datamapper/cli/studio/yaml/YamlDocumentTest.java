package dev.datamapper.cli.studio.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class YamlDocumentTest {
    private static final Fragment.Table B = Fragment.block().with("B", Fragment.of("b"));

    @Test
    void replacesAValueAndKeepsItsAlignmentAndComment() {
        assertThat(yaml("Ä😀:   old   # why\nB: b\n")
                        .put(Place.of("Ä😀"), Fragment.of("new"))
                        .text())
                .isEqualTo("Ä😀:   new   # why\nB: b\n");
    }

    @Test
    void appendsInTheIndentOfTheSiblings() {
        assertThat(yaml("map:\n    A: a # first\n\n# next\nlast: 1")
                        .insert(Place.of("map"), 9, B)
                        .text())
                .isEqualTo("map:\n    A: a # first\n    B: b\n\n# next\nlast: 1");
    }

    @Test
    void staysInFlowStyle() {
        assertThat(yaml("map: { A: a }")
                        .put(Place.of("map", "B"), Fragment.of("round(x, 2)"))
                        .text())
                .isEqualTo("map: { A: a, B: 'round(x, 2)' }");
        assertThat(yaml("map: {\n  A: a # first\n  }")
                        .insert(Place.of("map"), 9, B)
                        .text())
                .isEqualTo("map: {\n  A: a, # first\n  B: b\n  }");
        assertThat(yaml("sort: [A, B, C] # all")
                        .remove(Place.of("sort", 2))
                        .remove(Place.of("sort", 0))
                        .text())
                .isEqualTo("sort: [B] # all");
    }

    @Test
    void opensAnEmptyTableAndClosesItAgain() {
        YamlDocument filled = yaml("- map: {} # none\n- limit: 1\n").insert(Place.of(0, "map"), 0, B);
        assertThat(filled.text()).isEqualTo("- map: # none\n    B: b\n- limit: 1\n");
        assertThat(filled.remove(Place.of(0, "map", "B")).text()).isEqualTo("- map: {} # none\n- limit: 1\n");
    }

    @Test
    void movesAnItemWithTheCommentsAboveIt() {
        assertThat(yaml("steps:\n# one\n- a: 1 # a\n\n# two\n- b:\n    c: 2\n")
                        .move(Place.of("steps", 0), true)
                        .text())
                .isEqualTo("steps:\n# two\n- b:\n    c: 2\n\n# one\n- a: 1 # a\n");
    }

    @Test
    void writesSeveralLinesAsABlock() {
        assertThat(yaml("script: x # js\n")
                        .put(Place.of("script"), Fragment.of("if (a)\n  b"))
                        .text())
                .isEqualTo("script: |- # js\n  if (a)\n    b\n");
    }

    @Test
    void startsADocumentThatHasOnlyComments() {
        assertThat(yaml("# soon")
                        .put(Place.of("target", "format"), Fragment.of("csv"))
                        .text())
                .isEqualTo("# soon\ntarget:\n  format: csv\n");
    }

    @Test
    void leavesAnchorsAndAliasesToTheEditor() {
        YamlDocument yaml = yaml("one: &fields {A: a}\ntwo: *fields\n");
        assertThatThrownBy(() -> yaml.insert(Place.of("two"), 0, B)).hasMessageContaining("only the YAML editor");
        assertThatThrownBy(() -> yaml.put(Place.of("one"), B)).hasMessageContaining("has a YAML anchor");
    }

    @Test
    void refusesToTurnACommentIntoText() {
        assertThatThrownBy(() -> yaml("A: |\n  text\nB: b\n  # about B\n").remove(Place.of("B")))
                .hasMessageStartingWith("An indented comment would become part of the text above it.");
    }

    private static YamlDocument yaml(String text) {
        return YamlDocument.parse(text).orElseThrow();
    }
}
