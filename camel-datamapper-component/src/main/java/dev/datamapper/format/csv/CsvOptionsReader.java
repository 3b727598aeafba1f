package dev.datamapper.format.csv;

import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.format.table.TableOptionsReader;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the keys that only CSV has. */
final class CsvOptionsReader {
    private final NodeReader reader;
    private final OptionSection section;

    CsvOptionsReader(FormatSection section) {
        this.reader = section.reader();
        this.section = section.keys();
    }

    CsvDialect dialect() {
        Character quote = quote();
        String separator = separator(quote);
        Character escape = character("escape", ", such as '\\'");
        if (escape != null && escape.equals(quote)) {
            section.refuse("escape", "has no effect: a doubled quote is always read as one");
        } else if (escape != null && separator != null && separator.indexOf(escape) >= 0) {
            section.refuse("escape", "must differ from the separator");
        }
        return new CsvDialect(separator, quote, section.has("quote"), escape);
    }

    CsvWriteOptions writeOptions() {
        Character quote = quote();
        String separator = separator(quote);
        if (separator != null && separator.length() > 1) {
            section.refuse("separator", "is one character in quotes, or the word tab");
        }
        CsvWriteOptions usual = CsvWriteOptions.DEFAULT;
        CsvWriteOptions options = new CsvWriteOptions(
                separator == null ? usual.separator() : separator.charAt(0),
                quote,
                section.flag("quoteAll", usual.quoteAll()),
                section.flag("columnNames", usual.columnNames()),
                section.flag("formulaGuard", usual.formulaGuard()),
                section.flag("lines", usual.lines()));
        if (options.quoteAll() && quote == null) {
            section.refuse("quoteAll", "has no effect beside quote: none");
        } else if (options.lines() && options.columnNames()) {
            section.refuse("columnNames", "has no effect beside lines, which have no column names");
        }
        return options;
    }

    private @Nullable String separator(@Nullable Character quote) {
        String separator = section.get(
                "separator",
                node -> reader.text(node)
                        .map(text -> text.equalsIgnoreCase("tab") || text.equals("\\t") ? "\t" : text)
                        .flatMap(text -> !text.isEmpty() && TableOptionsReader.isOneLine(text)
                                ? Optional.of(text)
                                : reader.refuse(node, "separator is text of one line in quotes, or the word tab")));
        if (separator != null && quote != null && separator.indexOf(quote) >= 0) {
            section.refuse("separator", "must differ from the quote");
        }
        return separator;
    }

    /** Null for {@code none}. */
    private @Nullable Character quote() {
        if ("none".equalsIgnoreCase(section.text("quote"))) {
            return null;
        }
        return Objects.requireNonNullElse(character("quote", ", or the word none"), '"');
    }

    private @Nullable Character character(String key, String otherwise) {
        return section.get(
                key,
                node -> reader.text(node)
                        .flatMap(text -> text.length() == 1 && TableOptionsReader.isOneLine(text)
                                ? Optional.of(text.charAt(0))
                                : reader.refuse(node, key + " is one character in quotes" + otherwise)));
    }
}
