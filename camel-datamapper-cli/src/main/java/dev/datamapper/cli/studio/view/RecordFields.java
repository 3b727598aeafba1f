package dev.datamapper.cli.studio.view;

import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.PreviewValue;
import dev.datamapper.tooling.RunTrace;
import dev.datamapper.tooling.StepOutline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A record as a flat list of named values. */
final class RecordFields {
    private static final String WHOLE = "$this";

    private RecordFields() {}

    /** An object's fields get dotted names, and a list stays one value. */
    static Map<String, PreviewValue> columns(PreviewValue record) {
        Map<String, PreviewValue> cells = new LinkedHashMap<>();
        add("", record, false, cells);
        return cells;
    }

    /** The same, with the elements of lists under their indexes. */
    static Map<String, PreviewValue> leaves(PreviewValue record) {
        Map<String, PreviewValue> cells = new LinkedHashMap<>();
        add("", record, true, cells);
        return cells;
    }

    private static void add(String path, PreviewValue value, boolean opensLists, Map<String, PreviewValue> cells) {
        Map<String, PreviewValue> fields = value.fields();
        List<PreviewValue> elements = opensLists ? value.elements() : null;
        if (!fields.isEmpty() || (value.isObject() && path.isEmpty())) {
            fields.forEach((name, field) -> add(path.isEmpty() ? name : path + "." + name, field, opensLists, cells));
        } else if (elements != null && !elements.isEmpty()) {
            for (int index = 0; index < elements.size(); index++) {
                add(path + "[" + index + "]", elements.get(index), true, cells);
            }
        } else {
            cells.put(path.isEmpty() ? WHOLE : path, value);
        }
    }

    /** The leaves of a rejected record that the field at fault reads, or else its step. */
    static Map<String, PreviewValue> atFault(RunTrace.TracedReject reject, Explanation explanation) {
        List<String> read = pathsRead(reject, explanation).stream()
                .map(RecordFields::comparable)
                .toList();
        Map<String, PreviewValue> leaves = leaves(reject.value());
        leaves.keySet().removeIf(path -> read.stream().noneMatch(comparable(path)::startsWith));
        return leaves;
    }

    private static String comparable(String path) {
        return Pattern.compile("\\.")
                .splitAsStream(path.replaceAll("\\[\\d+]", ""))
                .map(name -> MappingLanguage.fold(name) + ".")
                .collect(Collectors.joining());
    }

    private static List<String> pathsRead(RunTrace.TracedReject reject, Explanation explanation) {
        List<StepOutline> steps = explanation.steps(reject.station().lane());
        int index = reject.station().step() - 1;
        String field = reject.field();
        if (index < 0 || index >= steps.size()) {
            return field == null ? List.of() : List.of(field);
        }
        StepOutline.Reads reads = steps.get(index).reads();
        List<StepOutline.OutlinedField> fields = steps.get(index).fields();
        for (String name :
                field == null ? new String[0] : field.replaceAll("\\[\\d+]", "").split("\\.", -1)) {
            for (StepOutline.OutlinedField candidate : fields) {
                if (candidate.name().equals(name)) {
                    reads = candidate.reads();
                    fields = candidate.fields();
                    break;
                }
            }
        }
        return reads.inputPaths().stream().map(names -> String.join(".", names)).toList();
    }
}
