package dev.datamapper.sinks;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The two kinds of result, under the budget of {@link SinkFixture}. */
enum Size {
    SMALL(2),
    ON_DISK(20_000);

    final int records;

    Size(int records) {
        this.records = records;
    }

    String feed() {
        return IntStream.range(0, records)
                .mapToObj(n -> "{\"Id\":" + n + ",\"Name\":\"Zoë €" + n + "\",\"Pay\":1.50}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    /** The feed as a table. */
    String result() {
        return IntStream.range(0, records)
                .mapToObj(n -> n + ",Zoë €" + n + ",1.50\r\n")
                .collect(Collectors.joining("", "Id,Name,Pay\r\n", ""));
    }
}
