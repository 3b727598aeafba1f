package dev.datamapper.camel;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.engine.Output;
import dev.datamapper.engine.Result;
import dev.datamapper.engine.ResultFile;
import dev.datamapper.spill.SpoolSlice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Makes message bodies of a run's result, in the form that was asked for. */
record ResultBodies(Output output, @Nullable Class<?> outputClass) {
    @Nullable
    Object of(Result result, Supplier<Conversions> conversions, Exchange exchange) {
        RecordBinder binder = outputClass == null
                ? null
                : new RecordBinder(outputClass, conversions, result.handover().hasSensitiveFields());
        if (result.hasFiles()) {
            return new MappedFiles(result, file -> of(file, binder), exchange.getMessage());
        } else if (result.hasBytes()) {
            return new MappedBytes(SpoolSlice.of(result.bytes()), result.format(), result.charset(), result.handover());
        } else if (output == Output.ITERABLE) {
            return new MappedRecords(
                    binder == null ? result.records() : binder.bindOnReading(result.records()),
                    result.report().recordsOut());
        }
        Iterable<@Nullable Object> records = binder == null ? result.records() : binder.bindAll(result.records());
        return result.single() ? records.iterator().next() : records;
    }

    private @Nullable Object of(ResultFile file, @Nullable RecordBinder binder) {
        if (file.hasBytes()) {
            return new MappedBytes(file.bytes(), file.format(), file.charset(), file.handover());
        }
        Iterable<@Nullable Object> records = binder == null ? file.records() : binder.bindOnReading(file.records());
        if (output == Output.ITERABLE) {
            return new MappedRecords(records, file.recordCount());
        }
        List<@Nullable Object> all = new ArrayList<>();
        records.forEach(all::add);
        return file.single() ? all.get(0) : all;
    }

    /** Lets the files that the bodies read from give way once the exchange is over. */
    void expireWith(Exchange exchange, Result result) {
        if (result.report().bytesSpilled() > 0 && (output != Output.OBJECTS || result.hasFiles())) {
            exchange.getExchangeExtension().addOnCompletion(new ResultExpiry(result));
        }
    }
}
