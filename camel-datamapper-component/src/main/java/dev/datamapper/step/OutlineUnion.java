package dev.datamapper.step;

import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.value.PathName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What is known of records of which some have one outline, and the others another. */
final class OutlineUnion {

    private OutlineUnion() {}

    /** The fields that either side made stay known, with their widths and with the source paths behind them. */
    static Outline of(Outline first, Outline second) {
        if (!(first instanceof Outline.Made) && !(second instanceof Outline.Made)) {
            return Outline.eachOf(List.of(first, second));
        }
        Outline.Made one = Outline.Made.from(first);
        Outline.Made other = Outline.Made.from(second);
        List<MadeField> fields = new ArrayList<>();
        one.fields().forEach(field -> fields.add(union(field, other)));
        other.fields().stream()
                .filter(field -> one.field(PathName.of(field.name())).isEmpty())
                .forEach(field -> fields.add(union(field, one)));
        List<Outline> rests =
                Stream.of(one.rest(), other.rest()).filter(Objects::nonNull).toList();
        return new Outline.Made(
                fields,
                rests.isEmpty() ? null : Outline.eachOf(rests),
                one.removed().stream().filter(other.removed()::contains).toList());
    }

    private static MadeField union(MadeField field, Outline.Made otherSide) {
        PathName name = PathName.of(field.name());
        MadeField twin = otherSide.field(name).orElse(null);
        Outline theirs = otherSide.member(name, PathUsage.SILENT, field.position());
        if (theirs == null) {
            return field;
        }
        PathReads reads = new PathReads();
        reads.include(field.reads());
        if (twin != null) {
            reads.include(twin.reads());
        } else {
            reads.addWhole(theirs);
        }
        boolean isSingle =
                twin != null && Set.of().equals(field.singleIf()) && Set.of().equals(twin.singleIf());
        return new MadeField(
                        field.name(),
                        field.position(),
                        of(field.outline(), theirs),
                        reads,
                        MadeField.Role.PLAIN,
                        field.repeats() || (twin != null && twin.repeats()),
                        twin == null || twin.width() == field.width() ? field.width() : 0,
                        isSingle ? Set.of() : null)
                .writtenAs(field.xml());
    }
}
