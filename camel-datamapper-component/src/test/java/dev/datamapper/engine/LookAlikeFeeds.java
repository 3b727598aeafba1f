package dev.datamapper.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;

/** Feeds whose texts, comments and inner parts look like the start of a record, with now and then a fault. */
final class LookAlikeFeeds {
    /** @param source the lines of the mapping's {@code source} */
    record Feed(String source, String text) {}

    private static final List<String> NAMES = List.of("Ann", "Zoë", "李", "😀", "", " padded ", "=1+1", "1,5", "Max");

    private final Random random;
    private final int records;
    private final String newline;

    /** One in so many records is odd. */
    private final int rarity;

    LookAlikeFeeds(Random random) {
        this.random = random;
        this.records = 60 + random.nextInt(140);
        this.newline = any("\n", "\n", "\r\n", "\r\n", "\r");
        this.rarity = any(8, 40, 200, 100_000);
    }

    Feed of(String format) {
        return switch (format) {
            case "csv" -> csv();
            case "fixed" -> fixed();
            case "json" -> json();
            case "jsonl" -> jsonLines();
            default -> xml();
        };
    }

    private Feed csv() {
        String separator = any(",", ",", ";", "\t", "||");
        String header = String.join(separator, "Id", "Name", "Amount", "Note");
        String end = random.nextInt(10) == 0 ? newline + newline : newline;
        StringBuilder text = new StringBuilder(any("", "", "\uFEFF", "Staff list" + newline + newline) + header + end);
        long sum = 0;
        for (int id = 1; id <= records; id++) {
            String row = String.join(separator, "7", "Bob", "8", "x");
            String note = any(
                    "plain",
                    "",
                    "\"a" + newline + row + newline + row + newline + "b\"",
                    "\"\"\"" + newline + "\"",
                    "5\" nail",
                    "\"\r\"");
            String amount = isOdd() ? any("n/a", "1.234", "") : String.valueOf(id % 17);
            sum += amount.matches("\\d+") ? id % 17 : 0;
            text.append(String.join(separator, "" + id, '"' + any(NAMES) + '"', amount, note) + end);
            if (isOdd()) {
                text.append(any(
                                header,
                                "",
                                "# remark",
                                "1" + separator + "short",
                                row + separator + "long",
                                "\"\"",
                                " ",
                                "\uFEFF" + row,
                                String.join(separator, "", "Total", "" + sum, ""),
                                String.join(separator, "9", " \"spaced\" ", "1", ""),
                                newline + "These figures are not final.",
                                "Staff list")
                        + end);
            }
        }
        text.append(any(
                "",
                "",
                String.join(separator, "", "Total", "" + sum, "") + end,
                newline + "All figures are in euros." + end));
        return new Feed(
                "format: csv" + (separator.length() > 1 ? ", separator: '||'" : "")
                        + any(
                                "",
                                "",
                                ", comment: '#'",
                                ", skipLast: 1",
                                ", skipLast: 3",
                                ", ragged: true",
                                ", totalRows: data",
                                ", trim: false"),
                text.toString());
    }

    private Feed fixed() {
        StringBuilder text = new StringBuilder();
        boolean padsBytes = random.nextInt(8) == 0;
        for (int id = 1; id <= records; id++) {
            String name = isOdd() ? "Zoë" : "Ann";
            String line = String.format(
                    Locale.ROOT,
                    padsBytes && name.equals("Zoë") ? "%04d%-7s%03d%-5s" : "%04d%-8s%03d%-5s",
                    id,
                    name,
                    id % 17,
                    "note");
            text.append((isOdd()
                            ? any(line + line, line.strip(), "", "# remark", line.substring(0, 13), "\uFEFF" + line)
                            : line)
                    + newline);
        }
        return new Feed(
                "format: fixed, columns: {Id: 4, Name: 8, Amount: 3, Note: 5}"
                        + any("", "", ", comment: '#'", ", skipFirst: 2", ", skipLast: 1", ", ragged: true"),
                text.toString());
    }

    private Feed json() {
        String space = any("", "", newline + "  ");
        int levels = random.nextInt(3);
        StringJoiner all = new StringJoiner("," + space);
        for (int id = 1; id <= records; ) {
            StringJoiner some = new StringJoiner("," + space);
            for (int left = 1 + random.nextInt(any(4, 80)); left > 0; left--) {
                some.add(isOdd() ? any("null", "7", "[" + object(id++, space) + "]", "{}") : object(id++, space));
            }
            all.add(levels < 2 ? some.toString() : "{\"Id\":0,\"Rows\":[" + some + "],\"Count\":1}");
        }
        String others = "[" + object(-1, space) + "," + object(-2, space) + "," + object(-3, space) + "]";
        return levels == 0
                ? new Feed("format: json", "[" + space + all + space + "]")
                : new Feed(
                        "format: json, records: " + (levels == 1 ? "Data" : "Data.Rows"),
                        "{\"Before\":" + others + ",\"Data\":[" + all + "],\"After\":" + others + "}");
    }

    private Feed jsonLines() {
        StringBuilder text = new StringBuilder();
        for (int id = 1; id <= records; id++) {
            text.append((isOdd() ? any("", "{", " ", "{\"Id\":1}}", "7") : object(id, "")) + newline);
        }
        return new Feed("format: jsonl", text.toString());
    }

    private String object(int id, String space) {
        String inner = "{\"Id\":7,\"Amount\":8}";
        return "{" + space + "\"Id\":" + id + ",\"Name\":\"" + any(NAMES) + "\",\"Amount\":"
                + (isOdd() ? any("\"n/a\"", "\"1.234\"", "null") : id % 17)
                + any(
                        "",
                        ",\"Note\":\"},{\\\"Id\\\":1},{\"",
                        ",\"Note\":\"}\",\"More\":\"\\\\\"",
                        ",\"Inner\":[" + String.join("," + space, Collections.nCopies(1 + random.nextInt(9), inner))
                                + "]")
                + space + "}";
    }

    private Feed xml() {
        String space = any("", newline + "  ");
        String row = any("Row", "Row", "p:Row");
        boolean nested = random.nextInt(3) == 0;
        String alike = "</" + row + ">" + space + "<" + row + "><Id>7</Id></" + row + "><" + row + ">";
        StringBuilder text =
                new StringBuilder(any("", "<?xml version='1.0'?>" + newline, "\uFEFF") + "<Feed xmlns:p='urn:a&amp;b'"
                        + any("", " xmlns='urn:c'") + "><Head><Day>1</Day></Head>" + (nested ? "<Batch>" : ""));
        for (int id = 1; id <= records; id++) {
            String amount = isOdd() ? any("n/a", "1.234", "") : String.valueOf(id % 17);
            text.append(space);
            if (random.nextInt(6) == 0) {
                text.append("<" + row + " Id='" + id + "'" + newline + " Note='/>'/>");
            } else {
                text.append(
                        "<" + row + "><Id>" + id + "</Id><Name>" + any(NAMES) + "</Name><Amount>" + amount + "</Amount>"
                                + any(
                                        "",
                                        "<Note><![CDATA[" + alike + "]]></Note>",
                                        "<!--" + alike + "-->",
                                        "<Note>a" + newline + "b</Note>",
                                        "<?pi " + alike + "?>",
                                        "<Inner><" + row + ">" + alike + "</" + row + "></Inner>")
                                + "</" + row + ">");
            }
            if (isOdd()) {
                text.append(any(
                        "<Other/>",
                        "<Head><Day>2</Day></Head>",
                        "loose text",
                        "<!--" + alike + "-->",
                        nested ? "</Batch><Batch xmlns:p='urn:d'>" : ""));
            }
        }
        text.append(space + (nested ? "</Batch>" : "") + "</Feed>");
        String name = row.contains(":") && random.nextBoolean() ? "q:Row" : "Row";
        return new Feed(
                "format: xml, namespaces: {q: 'urn:a&b'}, records: '" + (nested ? "Batch." : "") + name + "'",
                text.toString());
    }

    /** Mostly as it is; else cut short, or with one byte changed. */
    byte[] damaged(byte[] bytes) {
        int at = bytes.length / 2 + random.nextInt(bytes.length / 2);
        int fate = random.nextInt(10);
        if (fate == 0) {
            return Arrays.copyOf(bytes, at);
        } else if (fate == 1) {
            bytes[at] = (byte) (char) any('"', '<', '}', ']', '\n', '\u00C0');
        }
        return bytes;
    }

    private boolean isOdd() {
        return random.nextInt(rarity) == 0;
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
