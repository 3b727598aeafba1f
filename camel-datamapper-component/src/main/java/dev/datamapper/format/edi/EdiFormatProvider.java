package dev.datamapper.format.edi;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.EnclosingLevels;
import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.Input;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What X12 and EDIFACT share. */
abstract class EdiFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS = Set.of(
            FormatTrait.UNTYPED, FormatTrait.NAMES_BY_POSITION, FormatTrait.REPEATED_ELEMENTS, FormatTrait.ENCLOSED);

    /** A transaction's group and its interchange. */
    private static final EnclosingLevels ENVELOPES = new EnclosingLevels(2);

    private static final ReadBack BY_TAGS = new ReadBack() {
        @Override
        public boolean keepsRecords() {
            return false;
        }
    };

    abstract Standard standard();

    @Override
    public String extension() {
        return "edi";
    }

    /** Both standards use {@code .edi}, so such a file is told by its start. */
    @Override
    public boolean recognizesExtension(String extension) {
        return extension.equals(name());
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return List.of(EdiReadOptions.STRUCTURE, EdiReadOptions.SET);
    }

    @Override
    public List<FormatOption> targetOptions() {
        return EdiWriteOptions.keys(standard());
    }

    @Override
    public void readSourceOptions(FormatSection source) {
        boolean isStated = source.keys().has(EdiReadOptions.STRUCTURE.key())
                || source.keys().has(EdiReadOptions.SET.key());
        if (isStated && !source.values().has(EdiReadOptions.class)) {
            source.put(EdiReadOptions.class, EdiReadOptions.read(source));
            source.put(EnclosingLevels.class, ENVELOPES);
        }
    }

    @Override
    public void checkChosenSource(FormatSection source) {
        source.put(EnclosingLevels.class, ENVELOPES);
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        target.put(EdiWriteOptions.class, EdiWriteOptions.read(standard(), target));
    }

    @Override
    public Map<String, String> draftSourceOptions(Input sample, ReadOptions given) throws IOException {
        return new StructureDraft(standard(), sample, given.encoding()).options();
    }

    @Override
    public Map<String, String> namingOptions(ReadOptions source) {
        EdiReadOptions options = EdiReadOptions.of(source);
        return options.equals(EdiReadOptions.DEFAULT)
                ? Map.of()
                : Map.of(
                        EdiReadOptions.STRUCTURE.key(),
                        options.structure().listed(),
                        EdiReadOptions.SET.key(),
                        Json.write(options.sets()));
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        EdiReadOptions own = EdiReadOptions.of(options);
        return (reading, document) -> {
            try (SegmentParser parser = SegmentParser.open(standard(), reading.input(), options.encoding())) {
                return new EdiPass(standard(), own, reading, document, parser).read();
            }
        };
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new EdiFormatWriter(standard(), plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return BY_TAGS;
    }
}
