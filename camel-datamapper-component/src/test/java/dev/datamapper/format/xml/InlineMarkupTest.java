package dev.datamapper.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.Mappings;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties of XML text with inline elements. */
class InlineMarkupTest {
    private static final List<String> TEXTS = List.of("one", " two ", "three, ", " ", "\n  ", "a &amp; b");
    private static final List<String> NAMES = List.of("b", "i", "link", "term");

    private static String content(Random random, int depth) {
        StringBuilder xml = new StringBuilder();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            String name = NAMES.get(random.nextInt(NAMES.size()));
            xml.append(
                    depth == 0 || random.nextBoolean()
                            ? TEXTS.get(random.nextInt(TEXTS.size()))
                            : "<" + name + (random.nextInt(3) == 0 ? " k=\"v\">" : ">") + content(random, depth - 1)
                                    + "</" + name + ">");
        }
        return xml.toString();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aCopyIsFaithfulAndTheTextIsWhole(int seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) {
            String inner = (random.nextBoolean() ? "" : "<term>x</term> <b>y</b>") + "Start" + content(random, 3)
                    + "<b>end</b>";
            String document = "<R><Item><Text>" + inner + "</Text></Item></R>";
            String whole = inner.replaceAll("<[^>]*>", "").replace("&amp;", "&").replace("\n", "\\n");

            assertThat(Mappings.run("""
                            source: {records: Item}
                            steps: [{sort: Text}, {set: {Text.@n: 1}}]
                            target: {format: xml, pretty: true}
                            """, document)).contains("<Text n=\"1\">" + inner + "</Text>");
            assertThat(Mappings.run("{source: {records: Item}, steps: [{map: {T: text(Text)}}]}", document))
                    .isEqualTo("[{\"T\":\"" + whole + "\"}]");
        }
    }
}
