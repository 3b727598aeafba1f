package dev.datamapper.format.fixed;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.format.table.TableOptionKeys;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.TableOptionsReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.WidthUnit;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Lines whose columns have fixed widths. */
public final class FixedFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS =
            Set.of(FormatTrait.TABLE, FormatTrait.UNNAMED_COLUMNS, FormatTrait.UNTYPED, FormatTrait.NEVER_DETECTED);
    private static final FormatOption WIDTHS = FormatOption.choice(
            "widths", "What the widths of fixed columns count; characters by default.", "characters", "bytes");

    @Override
    public String name() {
        return "fixed";
    }

    @Override
    public String contentType() {
        return "text/plain";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return List.of(
                FormatOption.number("recordLength", "The line length of a fixed-width file without line breaks.", 1),
                WIDTHS,
                TableOptionKeys.COLUMNS,
                TableOptionKeys.LAYOUTS,
                TableOptionKeys.SKIP_FIRST,
                TableOptionKeys.SKIP_LAST,
                TableOptionKeys.TRIM,
                TableOptionKeys.COMMENT,
                TableOptionKeys.RAGGED);
    }

    @Override
    public List<FormatOption> targetOptions() {
        return Stream.concat(Stream.of(WIDTHS, TableOptionKeys.LINES), FixedWriteOptions.OPTIONS.stream())
                .toList();
    }

    @Override
    public void readSourceOptions(FormatSection source) {
        TableOptionsReader.read(source);
        int recordLength = source.keys()
                .number("recordLength", 1, source.reader().limits().maxTextLength())
                .orElse(0);
        source.put(FixedReadOptions.class, new FixedReadOptions(recordLength, widthsInBytes(source)));
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        // Only checked: each object in a record makes a line anyway.
        target.keys().flag("lines", false);
        Charset encoding = Objects.requireNonNullElse(target.encoding(), StandardCharsets.UTF_8);
        WidthUnit unit = widthsInBytes(target) ? WidthUnit.bytesOf(encoding) : WidthUnit.CHARACTERS;
        if (unit.countsBytes()) {
            target.put(WidthUnit.class, unit);
        }
        FixedWriteOptions.read(target, encoding, unit);
    }

    private static boolean widthsInBytes(FormatSection section) {
        return "bytes"
                .equals(section.keys()
                        .get("widths", node -> section.reader().choice(node, List.of("characters", "bytes"))));
    }

    @Override
    public boolean isSelectedBy(OptionValues source) {
        return source.get(TableOptions.class, TableOptions.DEFAULT).hasWidths();
    }

    @Override
    public String selector() {
        return "columns that have widths";
    }

    @Override
    public void checkChosenSource(FormatSection source) {
        if (!isSelectedBy(source.values())) {
            source.reader()
                    .problem(
                            source.keys().positionOf("format"),
                            "a fixed-width source needs columns with widths, as in columns: {Id: 6, Name: 20}, or layouts");
        }
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new FixedFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new FixedFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return new FixedReadBack(plan);
    }
}
