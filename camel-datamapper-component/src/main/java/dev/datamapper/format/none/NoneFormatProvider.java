package dev.datamapper.format.none;

import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import java.util.Set;
import java.util.stream.Stream;

/** A source that ignores the body and gives one empty record. */
public final class NoneFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS =
            Set.of(FormatTrait.BINARY, FormatTrait.NEVER_DETECTED, FormatTrait.SOURCE_ONLY);

    @Override
    public String name() {
        return "none";
    }

    @Override
    public String contentType() {
        return "application/octet-stream";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public void checkDeclaredSource(FormatSection source) {
        Stream.of("records", "allowEmpty", "checks", "locale", "nulls", "schema", "sample", "sensitive")
                .forEach(key -> source.keys().refuse(key, "does not apply to the format none, which reads nothing"));
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return (reading, document) -> Struct.EMPTY;
    }
}
