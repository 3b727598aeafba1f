package dev.datamapper.cli.studio.yaml;

import java.util.List;
import java.util.stream.IntStream;

/** A collection in brackets, on one line or several. */
record FlowStyle(TextSplices text, YamlSpan collection) implements CollectionStyle {
    @Override
    public void replace(int index, YamlFragment value) {
        YamlSpan old = collection.value(index);
        text.replace(old.start(), old.end(), (old.start() == old.end() ? " " : "") + YamlWriter.flow(value));
    }

    @Override
    public void insert(int index, YamlFragment added) {
        String bracketed = YamlWriter.flow(added);
        String addition = bracketed.substring(1, bracketed.length() - 1);
        if (collection.size() == 0) {
            text.insert(collection.end() - 1, addition);
        } else if (index < collection.size()) {
            int next = collection.startOf(index);
            text.insert(next, addition + (text.startsLine(next) ? ",\n" + text.indentOf(next) : ", "));
        } else {
            append(addition);
        }
    }

    private void append(String addition) {
        int last = collection.size() - 1;
        int start = collection.startOf(last);
        if (!text.startsLine(start)) {
            text.insert(end(last), ", " + addition);
            return;
        }
        String line = "\n" + text.indentOf(start) + addition;
        int lineEnd = text.lineEnd(end(last));
        if (lineEnd >= collection.end() || commaAfter(last) > lineEnd) {
            text.insert(end(last), "," + line);
        } else if (commaAfter(last) >= 0) {
            text.insert(lineEnd, line + ",");
        } else {
            text.insert(end(last), ",").insert(lineEnd, line);
        }
    }

    @Override
    public void remove(int index) {
        int start = collection.startOf(index);
        int comma = commaAfter(index) >= 0 || index == 0 ? commaAfter(index) : commaAfter(index - 1);
        int end = comma == end(index) ? text.afterSpaces(comma + 1) : end(index);
        if (comma >= 0 && comma != end(index)) {
            boolean sameLine = comma < start && text.afterSpaces(comma + 1) == start;
            text.replace(comma, sameLine ? start : comma + 1, "");
        }
        if (text.startsLine(start) && text.slice(end, text.lineEnd(end)).matches("\\s*(#.*)?")) {
            text.deleteLines(text.withCommentsAbove(start), end);
        } else {
            text.replace(start, end, "");
        }
    }

    @Override
    public void arrange(List<Integer> order) {
        if (IntStream.range(0, order.size()).allMatch(this::hasOwnLines)) {
            text.arrange(order, index -> text.withCommentsAbove(collection.startOf(index)), this::end);
            text.arrange(order, this::afterComma, index -> text.lineEnd(end(index)));
        } else {
            text.arrange(order, collection::startOf, this::end);
        }
    }

    private boolean hasOwnLines(int index) {
        return text.startsLine(collection.startOf(index))
                && text.slice(end(index), text.lineEnd(end(index))).matches(",?( +(#.*)?)?");
    }

    private int afterComma(int index) {
        return end(index) + (commaAfter(index) == end(index) ? 1 : 0);
    }

    private int commaAfter(int index) {
        return text.find(
                ',', end(index), index + 1 < collection.size() ? collection.startOf(index + 1) : collection.end());
    }

    private int end(int index) {
        return collection.value(index).end();
    }
}
