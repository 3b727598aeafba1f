package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Json;
import dev.datamapper.format.xml.EmbeddedXml;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A run in which an expression, template or script is tried on one record. */
public final class FakeRun implements RunContext {
    public static final Limits LIMITS = new Limits(200, 10_000, 10_000, 1_000, 100, 1_000, 100);
    public static final CompileSettings SETTINGS =
            new CompileSettings(LIMITS, 1950, null, null, false, new EmbeddedXml(LIMITS, Map.of()));

    private final Conversions conversions = new Conversions(ZoneId.of("Europe/Berlin"), LIMITS);
    private final IdentityHashMap<Object, Object> locals = new IdentityHashMap<>();

    public static Object order() {
        return Json.parse("""
                {"Id": 9007199254740993, "Name": "Tom & <Jerry>", "height": 1.80, "Tiny": 0.00000010, "Zero": 0.00,
                 "Code": "007", "Nothing": null, "Order Date": "2026-03-01", "Evil": "{{record.Id}}", "Tags": ["b", "a"],
                 "Address": {"City": "Oslo", "Zip": "0150"},
                 "Lines": [{"Sku": "A", "Qty": 2, "date": "x", "Parts": [{"Sku": "p"}, {}]}, {"Sku": "B", "Qty": 3}]}
                """, LIMITS);
    }

    /** A record whose Amt is an XML element with an attribute. */
    public static Struct amountWithCurrency() {
        Shape element = new Shape(List.of(FieldName.read("@Ccy"), FieldName.read(FieldName.TEXT)), true);
        return Struct.of(Map.of("Amt", new Struct(element, new Object[] {"EUR", "12.50"})));
    }

    public Object evaluate(Evaluator evaluator, Object record) {
        return evaluator.evaluate(new Scope(this).atRecord(record, 1, RecordOrigin.NONE));
    }

    @Override
    public Conversions conversions() {
        return conversions;
    }

    @Override
    public OffsetDateTime now() {
        return OffsetDateTime.parse("2026-03-01T08:30:00+01:00");
    }

    @Override
    public Struct parameters() {
        return new Struct(
                Shape.of(List.of("Region", "Since")),
                new Object[] {"EU", LocalDate.of(2026, 1, 2).atStartOfDay()});
    }

    @Override
    public Object header(String name) {
        return name.equalsIgnoreCase("CamelFileName") ? "in.csv" : null;
    }

    @Override
    public Object variable(String name) {
        return null;
    }

    @Override
    public Object document() {
        return null;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T local(Object owner, Supplier<T> create) {
        return (T) locals.computeIfAbsent(owner, key -> create.get());
    }

    @Override
    public <T> T shared(Object owner, Supplier<T> create) {
        return local(owner, create);
    }

    @Override
    public SourceFile sourceFile() {
        throw new UnsupportedOperationException("this run has no file");
    }
}
