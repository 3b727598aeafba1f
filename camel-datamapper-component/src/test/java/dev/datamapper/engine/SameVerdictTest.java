package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With rejects, records are read whole so that they can be shown. That must change nothing for any record. */
class SameVerdictTest {
    private static final List<String> XML = List.of(
            "",
            "<L/>",
            "<L>t</L>",
            "<L>5</L>",
            "<L x='1'/>",
            "<L x='1'>t</L>",
            "<L y='1'>5</L>",
            "<L><a>1</a></L>",
            "<L><c>1</c></L>",
            "<L><a/><a>2</a></L>",
            "<L>t<a>1</a></L>",
            "<L>t<c>1</c>u</L>",
            "<L><b>1</b></L>",
            "<L xsi:nil='true'/>",
            "<L xsi:nil='true' y='1'/>",
            "<L xsi:type='T'>t</L>",
            "<L>N/A</L>",
            "<L y='1'>N/A</L>",
            "<l>t</l>",
            "<L><a y='1'>t</a></L>",
            "<L><A>1</A></L>",
            "<M>t</M>",
            "<M y='1'/>",
            "text");
    private static final List<String> JSON = List.of(
            "null",
            "\"\"",
            "\"t\"",
            "5",
            "true",
            "[]",
            "{}",
            "[1,{\"a\":2}]",
            "{\"a\":1}",
            "{\"c\":1}",
            "{\"a\":null,\"c\":1,\"c\":2}",
            "[[{\"a\":1}],{\"c\":[]}]",
            "{\"c\":1e99999}",
            "{\"#text\":\"t\",\"@y\":1}",
            "{\"A\":1}",
            "{\"a\":{\"c\":1}}",
            "\"N/A\"");
    private static final List<String> STEPS = List.of(
            "set: {L.a: 1}",
            "set: {L.@x: 1}",
            "set: {L.a.b: 1}",
            "set: {N: 1}",
            "set: {L.#text: 1}",
            "drop: L.a",
            "drop: L.@x",
            "drop: L",
            "drop: L.#text",
            "flatten: L",
            "flatten: L.a",
            "{flatten: L, as: E}",
            "flatten: 'L[a = 1]'",
            "filter: L.a = 1",
            "filter: count(L) > 0",
            "validate: L.@x is null",
            "sort: L.a",
            "distinct: L.a",
            "set: {L: {each: L, from: a}}");
    private static final List<String> RESULTS = List.of(
            "Id",
            "L.a",
            "L.@x",
            "L.#text",
            "count(L)",
            "count(L.a)",
            "count(L[a = 1])",
            "count(L[@x = 1])",
            "L[0].a",
            "sum(L.a)",
            "count(L.(a))",
            "first(L).a",
            "count(append(L, M))",
            "count(reverse(L))");
    private static final List<String> OPTIONS = List.of("", ", nulls: [N/A]", ", lists: [L]", ", lists: [L.c]");

    private static String pick(List<String> from, Random random) {
        return from.get(random.nextInt(from.size()));
    }

    private static String document(boolean xml, Random random) {
        if (!xml) {
            return "{\"Item\":[{\"Id\":1,\"L\":" + pick(JSON, random) + ",\"M\":" + pick(JSON, random) + "}]}";
        }
        return "<R xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'><Item Id='1'>"
                + (random.nextInt(4) > 0 ? "<Id>1</Id>" : "") + pick(XML, random)
                + (random.nextBoolean() ? pick(XML, random) : "") + "</Item></R>";
    }

    private static String verdict(Mapping mapping, Request request) {
        try (Result result = mapping.run(request)) {
            return result.report().recordsRejected() > 0 ? "record error" : Mappings.text(result.bytes());
        } catch (RecordException e) {
            return "record error";
        } catch (SourceException e) {
            // Only a run that gets past its record errors comes to the end, where it may miss a path.
            return e.getMessage().contains("no record has") ? "record error" : "source error";
        }
    }

    @Test
    void aJavaValueThatNobodyReadsFailsNothing() {
        Map<String, Object> record = new HashMap<>(Map.of("Id", 1, "Ratio", Double.NaN));
        record.put("Self", record);
        Request request = new Request(Input.ofObjects(List.of(record))).rejects(RejectLimit.UNLIMITED);

        assertThat(verdict(Mappings.load("steps: [{map: {Id: Id}}]"), request)).isEqualTo("[{\"Id\":1}]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRecordFaresTheSameWithAndWithoutRejects(boolean xml) {
        Random random = new Random(1);
        List<String> differences = new ArrayList<>();
        Set<String> verdicts = new HashSet<>();
        for (int i = 0; i < Integer.getInteger("mappings", 500); i++) {
            String yaml = "source: {records: Item, strict: false" + pick(OPTIONS.subList(0, xml ? 4 : 2), random)
                    + "}\nsteps:\n  - "
                    + pick(STEPS, random) + (random.nextBoolean() ? "\n  - " + pick(STEPS, random) : "")
                    + "\n  - map: {V: '" + pick(RESULTS, random) + "'}";
            Mapping mapping;
            try {
                mapping = Mappings.load(yaml);
            } catch (MappingException readsWhatItDropped) {
                continue;
            }
            for (int j = 0; j < 20; j++) {
                String document = document(xml, random);
                String without = verdict(mapping, new Request(Input.of(document)));
                String with = verdict(mapping, new Request(Input.of(document)).rejects(RejectLimit.UNLIMITED));
                verdicts.add(without);
                if (!with.equals(without)) {
                    differences.add(yaml + "\n" + document + "\n" + without + " / " + with + "\n");
                    break;
                }
            }
        }
        assertThat(differences).isEmpty();
        assertThat(verdicts).contains("record error").hasSizeGreaterThan(5);
    }
}
