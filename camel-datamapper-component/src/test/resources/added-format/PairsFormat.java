package example;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.InputPrefix;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.StreamedElements;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.List;

/** A record on each line, as in {@code |Id=1|Name=Ada}. The option {@code sign} takes the place of {@code =}. */
public final class PairsFormat implements FormatProvider {
    private static final List<FormatOption> OPTIONS =
            List.of(FormatOption.text("sign", "What stands between a name and its value."));

    private record Sign(String text) {
        static Sign of(OptionValues values) {
            return values.get(Sign.class, new Sign("="));
        }
    }

    @Override
    public String name() {
        return "pairs";
    }

    @Override
    public String contentType() {
        return "text/x-pairs";
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        return start.textStartsWith("|Id");
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return OPTIONS;
    }

    @Override
    public List<FormatOption> targetOptions() {
        return OPTIONS;
    }

    @Override
    public void readSourceOptions(FormatSection section) {
        String sign = section.keys().text("sign");
        if (sign != null) {
            section.put(Sign.class, new Sign(sign));
        }
    }

    @Override
    public void readTargetOptions(FormatSection section) {
        readSourceOptions(section);
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        String sign = Sign.of(options.values()).text();
        return (reading, selection) -> {
            StreamedElements records = new StreamedElements(selection, reading.sink(), reading.kept());
            try (LineNumberReader lines = new LineNumberReader(Decoding.open(reading.input(), options.encoding()))) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    StructBuilder record = selection.newStruct();
                    for (String pair : line.substring(1).split("\\|")) {
                        int end = pair.indexOf(sign);
                        record.put(
                                selection.member(pair.substring(0, end)),
                                reading.text(pair.substring(end + sign.length())));
                    }
                    records.add(record.build(), lines.getLineNumber());
                }
            }
            return records.remainder();
        };
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        if (plan.header() != null || plan.trailer() != null) {
            plan.problems().add(plan.options().position(), "pairs have no header or trailer");
        }
        String sign = Sign.of(plan.options().values()).text();
        return (output, workspace, single, goesOnAfterErrors) -> new RecordWriter() {
            @Override
            public void write(Object record) throws IOException {
                StringBuilder line = new StringBuilder();
                ((Struct) record).toMap().forEach((name, value) -> line.append("|" + name + sign + Values.text(value)));
                output.write((line + "\n").getBytes(plan.options().encoding()));
            }

            @Override
            public void finish(Struct header, Struct trailer) {}
        };
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return new ReadBack() {
            @Override
            public OptionValues readOptions(OptionValues stated, Contents output) {
                return plan.options().values();
            }
        };
    }
}
