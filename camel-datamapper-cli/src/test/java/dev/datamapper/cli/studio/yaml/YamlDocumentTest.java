package dev.datamapper.cli.studio.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class YamlDocumentTest {
    private static final YamlFragment.Table B = YamlFragment.block().with("B", YamlFragment.of("b"));

    @Test
    void replacesAValueAndKeepsItsAlignmentAndComment() {
        assertThat(yaml("Ä😀:   old   # why\nB: b\n")
                        .put(YamlPath.of("Ä😀"), YamlFragment.of("new"))
                        .text())
                .isEqualTo("Ä😀:   new   # why\nB: b\n");
    }

    @Test
    void appendsInTheIndentOfTheSiblings() {
        assertThat(yaml("map:\n    A: a # first\n\n# next\nlast: 1")
                        .insert(YamlPath.of("map"), 9, B)
                        .text())
                .isEqualTo("map:\n    A: a # first\n    B: b\n\n# next\nlast: 1");
    }

    @Test
    void staysInFlowStyle() {
        assertThat(yaml("map: { A: a }")
                        .put(YamlPath.of("map", "B"), YamlFragment.of("round(x, 2)"))
                        .text())
                .isEqualTo("map: { A: a, B: 'round(x, 2)' }");
        assertThat(yaml("map: {\n  A: a # first\n  }")
                        .insert(YamlPath.of("map"), 9, B)
                        .text())
                .isEqualTo("map: {\n  A: a, # first\n  B: b\n  }");
        assertThat(yaml("sort: [A, B, C] # all")
                        .remove(YamlPath.of("sort", 2))
                        .remove(YamlPath.of("sort", 0))
                        .text())
                .isEqualTo("sort: [B] # all");
    }

    @Test
    void opensAnEmptyTableAndClosesItAgain() {
        YamlDocument filled = yaml("- map: {} # none\n- limit: 1\n").insert(YamlPath.of(0, "map"), 0, B);
        assertThat(filled.text()).isEqualTo("- map: # none\n    B: b\n- limit: 1\n");
        assertThat(filled.remove(YamlPath.of(0, "map", "B")).text()).isEqualTo("- map: {} # none\n- limit: 1\n");
    }

    @Test
    void movesAnItemWithTheCommentsAboveIt() {
        assertThat(yaml("steps:\n# one\n- a: 1 # a\n\n# two\n- b:\n    c: 2\n")
                        .move(YamlPath.of("steps", 0), true)
                        .text())
                .isEqualTo("steps:\n# two\n- b:\n    c: 2\n\n# one\n- a: 1 # a\n");
    }

    @Test
    void writesSeveralLinesAsABlock() {
        assertThat(yaml("script: x # js\n")
                        .put(YamlPath.of("script"), YamlFragment.of("if (a)\n  b"))
                        .text())
                .isEqualTo("script: |- # js\n  if (a)\n    b\n");
    }

    @Test
    void startsADocumentThatHasOnlyComments() {
        assertThat(yaml("# soon")
                        .put(YamlPath.of("target", "format"), YamlFragment.of("csv"))
                        .text())
                .isEqualTo("# soon\ntarget:\n  format: csv\n");
    }

    @Test
    void leavesAnchorsAndAliasesToTheEditor() {
        YamlDocument yaml = yaml("one: &fields {A: a}\ntwo: *fields\n");
        assertThatThrownBy(() -> yaml.insert(YamlPath.of("two"), 0, B)).hasMessageContaining("only the YAML editor");
        assertThatThrownBy(() -> yaml.put(YamlPath.of("one"), B)).hasMessageContaining("has a YAML anchor");
    }

    @Test
    void refusesToTurnACommentIntoText() {
        assertThatThrownBy(() -> yaml("A: |\n  text\nB: b\n\n  # about B\n").remove(YamlPath.of("B")))
                .hasMessageStartingWith("An indented comment would become part of the text above it.");
    }

    private static YamlDocument yaml(String text) {
        return YamlDocument.parse(text).orElseThrow();
    }

    @Test
    void keepsEachCommentWithItsItem() {
        YamlDocument yaml =
                yaml("steps:\n  # one\n  - map:\n      A: a\n      # B: b\n  # - off: 1\n  # two\n  - limit: 1\n");
        YamlPath steps = YamlPath.of("steps");

        assertThat(yaml.insertItem(steps, 1, B).text()).contains("# B: b\n  - B: b\n  # - off: 1\n  # two");
        assertThat(yaml.move(steps.child(0), true).text())
                .isEqualTo(
                        "steps:\n  # two\n  - limit: 1\n  # - off: 1\n  # one\n  - map:\n      A: a\n      # B: b\n");
        assertThat(yaml.remove(steps.child(0)).text()).isEqualTo("steps:\n  # - off: 1\n  # two\n  - limit: 1\n");
        assertThat(yaml.removeAll(steps, List.of(0, 1)).text()).isEqualTo("steps: []\n");
        assertThat(yaml("s: [\n  A, # a\n  B # b\n  ]")
                        .move(YamlPath.of("s", 0), true)
                        .text())
                .isEqualTo("s: [\n  B, # b\n  A # a\n  ]");
    }

    @Test
    void movesAnEntryToAnotherTableWithItsComments() {
        assertThat(yaml("a:\n  b:\n    # why\n    C:\n      from: x # here\n    D: d\n")
                        .relocate(YamlPath.of("a", "b", "C"), YamlPath.of("a"), 9, "E")
                        .text())
                .isEqualTo("a:\n  b:\n    D: d\n  # why\n  E:\n    from: x # here\n");
    }

    @Test
    void makesAListOfAnItemThatStoodAlone() {
        assertThat(yaml("steps:\n  map:\n    A: a # first\n")
                        .insertItem(YamlPath.of("steps"), 9, B)
                        .text())
                .isEqualTo("steps:\n  - map:\n      A: a # first\n  - B: b\n");
    }
}
