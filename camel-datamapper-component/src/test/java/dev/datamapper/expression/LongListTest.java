package dev.datamapper.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.conversion.Json;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many records that reach one long list: it is not scanned for each, and each gets what it would get alone. */
class LongListTest {
    private static final Shape RECORD = Shape.of(List.of("x", "L", "Sections"));
    private static final Shape ELEMENT = Shape.of(List.of("a", "t", "k"));
    private static final Shape SECTION = Shape.of(List.of("k", "L"));

    private long steps;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x / sum(L.a)",
                "x in (reverse(L).a)",
                "sum(append(L, L).a)",
                "count(zip(L.a, L.k))",
                "length(to_json(L.k))",
                "L.k in (7, 8)",
                "avg($record.L.(a * 2))",
                "count(distinct L.k) + count(L[a > 5]) + max(L.a)",
                "length(join(L.t, ''))",
                "L.a[-1]",
                "first(sort_by(L, -a)).a",
                "pivot(L, t, a).`7`",
                "x in (L.a)",
                "x in (L.t)",
                "text(x) not in (L.a)",
                "L[a = $record.x].t",
                "L[k = 1 and $record.x = t and a > 3].a",
                "sum(L[k = $record.x % 3].a)",
                "sum(Sections.L.a)",
                "sum(Sections[k = $record.x % 2].L.a)",
                "sum(L.(1 / (a - 90)))"
            })
    void tenTimesTheRecordsOnTenTimesTheListTakeAboutTenTimesTheSteps(String expression) {
        assertThat(steps(expression, 1_500)).isPositive().isLessThan(13 * steps(expression, 150));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x in (L.a)",
                "'7' in (L.a)",
                "L[a = $record.x].t",
                "L[t > 9 and a = $record.x].($position)",
                "L[a = $record.x + 0 and t < $record.x].t",
                "L[$position = $record.x].t",
                "join(L.t, x)",
                "append(L.t, x)",
                "zip(x, L.t)",
                "sum(L.(t * $record.x))",
                "max(L.a)"
            })
    void rememberingChangesNoResultAndNoError(String expression) {
        Evaluator evaluator = Expressions.compile(expression, Functions.builtIn());
        Random random = new Random(12);
        List<IntFunction<Object>> kinds = List.of(
                BigDecimal::valueOf,
                n -> BigDecimal.valueOf(n * 10L, 1),
                String::valueOf,
                n -> "0" + n,
                n -> LocalDate.of(2026, 1, 1 + n),
                n -> LocalDate.of(2026, 1, 1 + n).atStartOfDay(),
                n -> LocalDate.of(2026, 1, 1 + n).toString(),
                n -> Arrays.asList(null, "", " ", "N/A", true).get(n % 5));
        for (int round = 0; round < 60; round++) {
            IntFunction<Object> usual = kinds.get(round % kinds.size());
            List<Struct> list = new ArrayList<>();
            for (int i = 0; i < 40; i++) {
                IntFunction<Object> kind = random.nextInt(60) == 0 ? kinds.get(random.nextInt(kinds.size())) : usual;
                list.add(new Struct(ELEMENT, new Object[] {kind.apply(random.nextInt(20)), "" + i, null}));
            }
            FakeRun shared = new FakeRun();
            for (int i = 0; i < 30; i++) {
                Object x = kinds.get(random.nextInt(kinds.size())).apply(random.nextInt(25));
                Struct record = new Struct(RECORD, new Object[] {x, list, null});
                assertThat(outcome(evaluator, shared, record)).isEqualTo(outcome(evaluator, new FakeRun(), record));
            }
        }
    }

    @Test
    void aFunctionThatGivesSomethingNewIsCalledForEachRecord() {
        Evaluator evaluator = Expressions.compile("first(L.(uuid()))", Functions.builtIn());
        Struct record = new Struct(RECORD, new Object[] {null, countingList(100), null});
        FakeRun run = new FakeRun();

        assertThat(IntStream.range(0, 5).mapToObj(i -> run.evaluate(evaluator, record)))
                .doesNotHaveDuplicates();
    }

    /** The elements that were fetched, and the calls on the run, of which each comparison or reading makes one. */
    private long steps(String expression, int size) {
        Evaluator evaluator = Expressions.compile(expression, Functions.builtIn());
        FakeRun real = new FakeRun();
        RunContext counting = (RunContext) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {RunContext.class}, (proxy, method, arguments) -> {
                    steps++;
                    return method.invoke(real, arguments);
                });
        List<Struct> list = countingList(size);
        List<Struct> sections = List.of(
                new Struct(SECTION, new Object[] {BigDecimal.ZERO, countingList(size)}),
                new Struct(SECTION, new Object[] {BigDecimal.ONE, countingList(size)}));
        steps = 0;
        for (int x = 0; x < size; x++) {
            outcome(evaluator, counting, new Struct(RECORD, new Object[] {BigDecimal.valueOf(x), list, sections}));
        }
        return steps;
    }

    private List<Struct> countingList(int size) {
        return new AbstractList<>() {
            @Override
            public Struct get(int index) {
                steps++;
                return new Struct(
                        ELEMENT, new Object[] {BigDecimal.valueOf(index), "" + index, BigDecimal.valueOf(index % 3)});
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    private static String outcome(Evaluator evaluator, RunContext run, Struct record) {
        try {
            return Json.write(evaluator.evaluate(new Scope(run).atRecord(record, 1, RecordOrigin.NONE)));
        } catch (ValueException e) {
            return e.reason();
        }
    }
}
