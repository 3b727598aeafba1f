package dev.datamapper.scaffold;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.value.FieldName;
import java.util.stream.Stream;

/** Writes fields that copy a source as it is, with their types. */
final class FieldListing {

    private final YamlText yaml;
    private final Format format;

    FieldListing(YamlText yaml, Format format) {
        this.yaml = yaml;
        this.format = format;
    }

    /** Whether naming the children of a place names all that it holds. */
    static boolean canList(SampleTree place) {
        return place.hasChildren()
                && !place.isIrregular()
                && place.children().stream().allMatch(child -> YamlText.canSpell(child.name()));
    }

    /** Whether it is an object in every record. Only in XML can text stand beside fields. */
    boolean isObject(SampleTree place) {
        return canList(place) && (format.has(FormatTrait.XML_SYNTAX) || place.type() == ValueType.UNKNOWN);
    }

    void fieldsOf(int level, SourceField object) {
        object.children().forEach(child -> field(level, YamlText.targetName(child.name()), child));
        if (object.place().type() != ValueType.UNKNOWN) {
            yaml.field(
                    level,
                    FieldName.TEXT,
                    null,
                    object.below(FieldName.TEXT),
                    object.place().type());
        }
    }

    /** @param name the target name, spelt as a mapping does */
    void field(int level, String name, SourceField source) {
        SampleTree place = source.place();
        String each = place.repeats() ? source.path() : null;
        if (isObject(place)) {
            fieldsOf(yaml.object(level, name, each), place.repeats() ? source.element() : source);
            return;
        }
        ValueType type = place.hasChildren() || place.isIrregular() ? ValueType.MIXED : place.type();
        if (place.repeats() && (type.isDeclarable() || format.has(FormatTrait.REPEATED_ELEMENTS))) {
            yaml.field(level, name, each, "$this", type);
        } else {
            yaml.field(level, name, null, source.path(), type);
        }
    }

    /** The paths of the lists within an object. */
    Stream<String> listsIn(SourceField object) {
        return object.children().stream()
                .flatMap(child -> Stream.concat(
                        child.place().repeats() ? Stream.of(child.path()) : Stream.empty(),
                        isObject(child.place()) ? listsIn(child) : Stream.empty()));
    }
}
