package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExecutorsTest {
    @Test
    void aRunEndsWhateverItsExecutorDoesWithTheTask() {
        List<Runnable> queued = new ArrayList<>();
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.of(refusing, Runnable::run, queued::add, Mappings.NEW_THREAD)) {
            Mapping mapping = Mapping.load(
                    Mappings.file("steps: [{group: {Sum: sum(N)}}]"),
                    new LoadOptions().threads(new ThreadBudget(3, executor, 512)));
            assertThat(Mappings.run(mapping, new Request(Input.of("N,M\n" + "1,2\n".repeat(5_000)))))
                    .contains("{\"Sum\":5000}");
        }
        // A task that starts late has nothing to wait for.
        queued.forEach(Runnable::run);
    }
}
