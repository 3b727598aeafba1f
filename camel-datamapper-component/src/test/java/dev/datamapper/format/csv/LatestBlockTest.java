package dev.datamapper.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LatestBlockTest {
    private static final int PAGES = 3_000;

    /** The pages differ in length, so that the blocks end at every place of one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void unreadCellsShowTotalsAndHeadersWhereverABlockEnds(int threads) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int page = 0; page < PAGES; page++) {
            int hours = 1 + random.nextInt(900);
            text.append("Name,Hours,Note,Pay\n")
                    .append("Ann," + hours + "," + "x".repeat(1 + random.nextInt(400)) + ",1200\n")
                    .append("Bob,7,late,34\n")
                    .append("Subtotal," + (hours + 7) + ",,1234\n");
        }
        Mapping mapping = Mapping.load(
                Mappings.file("steps: [group: {Pay: sum(Pay)}]"),
                new LoadOptions().threads(new ThreadBudget(threads, task -> new Thread(task).start(), 20_000)));

        try (Result result = mapping.run(new Request(Input.of(text.toString().getBytes(StandardCharsets.UTF_8))))) {
            assertThat(Mappings.text(result.bytes())).isEqualTo("[{\"Pay\":" + 1234 * PAGES + "}]");
            assertThat(result.report().toString()).contains(PAGES + " totals", (PAGES - 1) + " repeated headers");
        }
    }
}
