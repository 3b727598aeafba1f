package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.JobAllowance;
import dev.datamapper.spill.MemoryBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadBudgetTest {
    private static final int RECORDS = 4_000;
    private static final String SUM = "steps: [{group: {Sum: sum(spy(N))}}]";

    private final MemoryBudget memory = new MemoryBudget(64 << 20);

    private record Spy(IntConsumer seen) implements MappingFunction {
        @Override
        public String name() {
            return "spy";
        }

        @Override
        public int minArguments() {
            return 1;
        }

        @Override
        public boolean isPure() {
            return true;
        }

        @Override
        public Object apply(List<Object> arguments) {
            seen.accept(Integer.parseInt(arguments.get(0).toString()));
            return 1;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            format: csv                      # N,M\\n          # %d,x\\n         # ``
            format: fixed, columns: {N: 5}   # ``              # %05d\\n         # ``
            format: jsonl                    # ``              # {"N":%d}\\n     # ``
            format: json                     # [{"N":0}        # ,{"N":%d}       # ]
            format: xml, records: R          # <A>             # <R><N>%d</N></R> # </A>
            """)
    void fourThreadsAreAtOneInputAtOnce(String source, String head, String record, String tail) {
        CountDownLatch all = new CountDownLatch(4);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Mapping mapping =
                load("source: {" + source + "}\n" + SUM, new ThreadBudget(4, Mappings.NEW_THREAD, 512), number -> {
                    if (number > RECORDS / 2 && threads.add(Thread.currentThread())) {
                        all.countDown();
                    }
                    if (number > RECORDS / 2 && all.getCount() > 0) {
                        LockSupport.parkNanos(10_000_000);
                    }
                });

        assertThat(Mappings.run(mapping, request(head, record, tail))).containsPattern("\"Sum\":400[01]}");
        assertThat(all.getCount()).isZero();
        assertThat(memory.used()).isZero();
    }

    @Test
    void runsTogetherKeepNoMoreThreadsBusyThanTheBudgetHas() {
        AtomicInteger busy = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();

        Set<Thread> callers = ConcurrentHashMap.newKeySet();

        Mapping mapping = load(SUM, new ThreadBudget(3, Mappings.NEW_THREAD, 512), number -> {
            boolean isLent = !callers.contains(Thread.currentThread());
            most.accumulateAndGet(isLent ? busy.incrementAndGet() : 0, Math::max);
            LockSupport.parkNanos(20_000);
            busy.addAndGet(isLent ? -1 : 0);
        });

        List<CompletableFuture<String>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> {
                            callers.add(Thread.currentThread());
                            return Mappings.run(mapping, csv());
                        },
                        Mappings.NEW_THREAD))
                .limit(2)
                .toList();

        assertThat(runs).allMatch(run -> run.join().contains("4000"));
        assertThat(most).hasValueBetween(1, 2);
    }

    @Test
    void aSmallMessageAndABudgetOfOneAskForNoThread() {
        AtomicInteger asked = new AtomicInteger();
        Executor counting = task -> asked.incrementAndGet();

        Mappings.run(load(SUM, new ThreadBudget(1, counting, 512), number -> {}), csv());
        Mappings.run(
                load(SUM, new ThreadBudget(16, counting), number -> {}),
                new Request(Input.of("N,M\n" + "1,2\n".repeat(500))));

        assertThat(asked).hasValue(0);
    }

    @Test
    void aRunEndsWhateverItsExecutorDoesWithTheTask() {
        List<Runnable> queued = new ArrayList<>();
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.of(refusing, Runnable::run, queued::add, Mappings.NEW_THREAD)) {
            assertThat(Mappings.run(load(SUM, new ThreadBudget(3, executor, 512), number -> {}), csv()))
                    .contains("{\"Sum\":4000}");
        }
        // A task that starts late has nothing to wait for.
        queued.forEach(Runnable::run);
    }

    @Test
    void anInterruptedRunLeavesNoThreadAtWorkAndNoMemoryTaken() {
        Thread caller = Thread.currentThread();
        AtomicInteger calls = new AtomicInteger();
        Mapping mapping = load(SUM, new ThreadBudget(4, Mappings.NEW_THREAD, 512), number -> {
            calls.incrementAndGet();
            if (number == RECORDS / 2) {
                caller.interrupt();
            }
        });

        assertThatThrownBy(() -> Mappings.run(mapping, csv())).hasMessageContaining("interrupted");
        int callsAtEnd = calls.get();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(memory.used()).isZero();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        assertThat(calls).hasValue(callsAtEnd);
    }

    @Test
    void aStreamThatFailsLateDoesNotHideAnEarlierRecordsError() {
        byte[] start =
                ("N,M\n" + "1,x\n".repeat(70_000) + "one,x\n" + "1,x\n".repeat(200)).getBytes(StandardCharsets.UTF_8);
        InputStream broken = new SequenceInputStream(new ByteArrayInputStream(start), new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("connection reset");
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return read();
            }
        });
        Mapping mapping = load(
                "source: {format: csv}\nsteps: [{map: {N: N + 1}}]",
                new ThreadBudget(4, Mappings.NEW_THREAD, 512),
                number -> {});

        assertThatThrownBy(() -> Mappings.run(mapping, new Request(Input.of(broken))))
                .hasMessageContaining("'one' is not a number (record 70001");
    }

    /** Many threads at once could not each hold what one may. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'count(range(N * 5000).($this + 1))'",
                "'length(lpad(M, N * 200000))'",
                "'count(range(N * 60).(lpad($this, 20000)))'",
                "'count(range(N * 300).(lpad($this, 2000)))'",
                "{script: 'let all = []; while (all.length < record.N * 20000) all.push({}); return 1'}"
            })
    void aRecordThatNeedsMuchMemoryOnItsWayIsLeftToTheRun(String field) {
        Map<Integer, Set<Boolean>> inJob = new ConcurrentHashMap<>();
        Mapping mapping = Mapping.load(
                Mappings.file("steps: [set: {Large: " + field + "}, map: {Large: Large, Seen: spy(N)}]"),
                new LoadOptions()
                        .threads(new ThreadBudget(16, Mappings.NEW_THREAD, 512))
                        .memoryBudget(new MemoryBudget(8 << 20))
                        .functions(List.of(
                                new Spy(size -> inJob.computeIfAbsent(size, any -> ConcurrentHashMap.newKeySet())
                                        .add(JobAllowance.current() != null)))));

        Mappings.run(
                mapping,
                new Request(Input.of("N,M\n" + ("0,x\n".repeat(30_000) + "1,x\n").repeat(2) + "0,x\n".repeat(500))));

        assertThat(inJob.get(0)).contains(true);
        assertThat(inJob.get(1)).containsExactly(false);
    }

    private Mapping load(String yaml, ThreadBudget threads, IntConsumer seen) {
        return Mapping.load(
                Mappings.file(yaml),
                new LoadOptions().threads(threads).memoryBudget(memory).functions(List.of(new Spy(seen))));
    }

    private static Request csv() {
        return request("N,M\n", "%d,x\n", "");
    }

    private static Request request(String head, String record, String tail) {
        String text = IntStream.rangeClosed(1, RECORDS)
                .mapToObj(number -> String.format(Locale.ROOT, record, number))
                .collect(Collectors.joining("", head, tail));
        return new Request(Input.of(text.translateEscapes().getBytes(StandardCharsets.UTF_8)));
    }
}
