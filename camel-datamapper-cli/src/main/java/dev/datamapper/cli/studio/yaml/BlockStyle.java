package dev.datamapper.cli.studio.yaml;

import java.util.List;
import java.util.stream.Collectors;

/** A collection with one entry or item a line. */
record BlockStyle(TextSplices text, YamlSpan collection) implements CollectionStyle {
    @Override
    public void replace(int index, YamlFragment value) {
        YamlSpan old = collection.value(index);
        int start = start(index);
        if (collection.kind() == YamlSpan.Kind.LIST) {
            String item = YamlWriter.item(value, text.indentOf(start));
            int firstLine = (item + "\n").indexOf('\n');
            text.replace(start, old.end(), item.substring(0, firstLine)).insert(end(index), item.substring(firstLine));
            return;
        }
        YamlWriter.Block block = YamlWriter.block(value, text.indentOf(start));
        int afterColon = text.find(':', collection.key(index).end(), old.start() + 1) + 1;
        int lineEnd = text.lineEnd(afterColon);
        String head = block.head().isEmpty() ? "" : " " + block.head();
        if (old.start() > lineEnd) {
            text.insert(afterColon, head).insert(lineEnd, block.body()).deleteLines(old.start(), old.end());
        } else if (text.slice(old.start(), old.end()).matches("(?s)[|>].*")) {
            int comment = text.slice(old.start(), lineEnd).indexOf(" #");
            text.replace(afterColon, comment < 0 ? lineEnd : old.start() + comment, head)
                    .replace(lineEnd, text.lineEnd(old.end()), block.body());
        } else {
            boolean keepsGap = old.start() > afterColon && !head.isEmpty();
            text.replace(keepsGap ? old.start() : afterColon, old.end(), keepsGap ? block.head() : head)
                    .insert(text.lineEnd(old.end()), block.body());
        }
    }

    @Override
    public void insert(int index, YamlFragment added) {
        String indent = text.indentOf(start(0));
        String lines = (added instanceof YamlFragment.Table table
                        ? table.entries().entrySet().stream()
                                .map(entry -> YamlWriter.entry(entry.getKey(), entry.getValue(), indent))
                        : ((YamlFragment.Items) added).items().stream().map(item -> YamlWriter.item(item, indent)))
                .collect(Collectors.joining("\n" + indent));
        if (index > 0) {
            text.insert(withCommentsBelow(index - 1), "\n" + indent + lines);
        } else if (text.startsLine(start(0)) && text.withCommentsAbove(start(0)) > 0) {
            text.insert(text.withCommentsAbove(start(0)), indent + lines + "\n");
        } else {
            text.insert(start(0), lines + "\n" + indent);
        }
    }

    @Override
    public void remove(int index) {
        int start = start(index);
        if (text.startsLine(start)) {
            text.deleteLines(withCommentsAbove(index), withCommentsBelow(index));
        } else {
            int next = start(index + 1);
            text.replace(start, text.slice(end(index), next).isBlank() ? next : end(index), "");
        }
    }

    @Override
    public void arrange(List<Integer> order) {
        boolean ownLines = order.get(0) == 0 || text.startsLine(start(0));
        text.arrange(order, ownLines ? this::withCommentsAbove : this::start, this::withCommentsBelow);
    }

    boolean hasOwnLines(int index) {
        return text.startsLine(start(index));
    }

    /** An entry's lines, with its comments, under another key and at another indent. */
    String linesOf(int index, String key, String indent) {
        YamlSpan old = collection.key(index);
        String lines = text.slice(withCommentsAbove(index), old.start())
                + YamlWriter.scalar(YamlFragment.of(key), false)
                + text.slice(old.end(), withCommentsBelow(index));
        return lines.replaceAll("(?m)^ {0," + text.indentOf(old.start()).length() + "}(?=.)", indent);
    }

    /** Comments that open the file are about all of it. */
    private int withCommentsAbove(int index) {
        int start = text.withCommentsAbove(start(index));
        return start == 0 ? text.lineStart(start(index)) : start;
    }

    private int withCommentsBelow(int index) {
        return text.withCommentsBelow(start(index), end(index));
    }

    /** At its key or its dash. */
    private int start(int index) {
        if (collection.kind() == YamlSpan.Kind.TABLE) {
            return collection.startOf(index);
        }
        int from = index > 0
                ? end(index - 1)
                : collection.anchored() ? text.lineEnd(collection.start()) : collection.start();
        return text.find('-', from, collection.startOf(index));
    }

    private int end(int index) {
        return text.lineEnd(collection.value(index).end());
    }
}
