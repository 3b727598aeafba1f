package dev.datamapper.step;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.field.FieldSet;
import dev.datamapper.step.StepOption.Kind;
import dev.datamapper.step.StepTraits.Fields;
import dev.datamapper.step.StepTraits.Flow;
import dev.datamapper.step.StepTraits.Records;
import dev.datamapper.step.StepTraits.Reliance;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code set}: the same record with fields added or replaced. */
final class SetStep implements Step {
    static final class Type extends StepType {
        Type() {
            super(
                    "The same record with fields added or replaced",
                    new StepTraits(Flow.PER_RECORD, Records.ONE_FOR_ONE, Fields.KEPT, Reliance.NONE),
                    new StepOption(
                            "set", Kind.FIELDS, "Fields", "The same record with these fields added or replaced."));
        }

        @Override
        ParsedStep parse(StepYaml written) {
            List<FieldDefinition> fields = written.fields();
            return input -> new SetStep(fields, input);
        }
    }

    private final FieldSet fields;
    private final FieldOverlay overlay;
    private final Outline output;

    private SetStep(List<FieldDefinition> definitions, StepInput input) {
        Map<String, String> namespaces = input.expressions().declarations().namespaces();
        fields = input.fields().fields(definitions, input.scope());
        overlay = overlay(definitions, namespaces);
        output = changed(input.records(), fields.outline(), definitions, namespaces);
    }

    private static PathName nameOf(FieldDefinition field, Map<String, String> namespaces) {
        return new PathSegment.Member(field.position(), field.name(), field.exact()).resolve(namespaces);
    }

    static FieldOverlay overlay(List<FieldDefinition> definitions, Map<String, String> namespaces) {
        Map<String, PathName> names = new HashMap<>();
        Map<String, FieldOverlay> nested = new HashMap<>();
        for (FieldDefinition field : definitions) {
            names.put(field.name(), nameOf(field, namespaces));
            if (field.origin() instanceof FieldOrigin.Fields object && object.implied()) {
                nested.put(field.name(), overlay(object.fields(), namespaces));
            }
        }
        return new FieldOverlay(names, nested);
    }

    static Outline changed(
            Outline base, Outline.Made fields, List<FieldDefinition> definitions, Map<String, String> namespaces) {
        Outline.Made result = Outline.Made.from(base);
        for (MadeField field : fields.fields()) {
            Optional<FieldDefinition> definition = definitions.stream()
                    .filter(other -> other.name().equals(field.name()))
                    .findFirst();
            Outline replaced = base.member(
                    definition.map(own -> nameOf(own, namespaces)).orElse(PathName.of(field.name())),
                    PathUsage.SILENT,
                    field.position());
            if (replaced != null
                    && definition.isPresent()
                    && definition.get().origin() instanceof FieldOrigin.Fields object
                    && object.implied()) {
                result = result.replacing(field.holding(
                        changed(replaced, Outline.Made.from(field.outline()), object.fields(), namespaces), false));
            } else {
                result = result.replacing(field);
            }
        }
        if (fields.rest() == null) {
            return result;
        }
        // A spread may replace any field, or bring any name.
        result.readWhole();
        return new Outline.Made(result.fields(), Outline.computed(), List.of());
    }

    @Override
    public Outline output() {
        return output;
    }

    @Override
    public RunningStep start(RunningStep.Wiring wiring) {
        return new RunningStep(wiring) {
            @Override
            protected void process(Scope record) {
                emit(overlay.apply(record.current(), fields.evaluate(record)), record.origin());
            }

            @Override
            public @Nullable Struct blankRecord(@Nullable Struct before) {
                return before == null ? null : overlay.apply(before, fields.blank());
            }
        };
    }
}
