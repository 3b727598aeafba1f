package dev.datamapper.scaffold;

import dev.datamapper.definition.ValueType;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.survey.YamlScalars;
import dev.datamapper.value.FieldName;

/** Writes the fields of a destination, each with the source that the matcher found for it. */
record FieldProposals(YamlText yaml, FieldMatcher matcher) {

    void fieldsOf(int level, FieldMatcher.Match object) {
        for (FieldMatcher.Match part : object.parts()) {
            if (YamlText.canSpell(part.target().name())) {
                field(level, YamlText.targetName(part.target().name()), part);
            }
        }
        if (FieldMatcher.hasValues(object.target())) {
            value(level, FieldName.TEXT, object, false);
        }
    }

    void field(int level, String name, FieldMatcher.Match match) {
        SampleTree target = match.target();
        SourceField list = match.list();
        if (!target.hasChildren()) {
            value(level, name, match, target.repeats());
        } else if (matcher.isWanted(match)) {
            fieldsOf(yaml.object(level, name, list != null ? list.path() : target.repeats() ? "$this" : null), match);
        } else {
            withoutSource(level, name, "optional, and no source belongs here");
        }
    }

    private void value(int level, String name, FieldMatcher.Match match, boolean list) {
        FieldMatcher.Source source = match.value();
        if (source == null) {
            withoutSource(level, name, "no source has such a name");
            return;
        }
        ValueType given = source.field().place().type();
        ValueType wanted = match.target().type();
        // The mapping must run as it is, so a type is asked for only where the sampled values have it.
        boolean fits =
                wanted == given || wanted == ValueType.STRING || (wanted.isNumber() && given == ValueType.INTEGER);
        ValueType type = fits ? wanted : wanted.isNumber() && given.isNumber() ? given : ValueType.UNKNOWN;
        String path = source.field().path();
        yaml.field(level, name, list ? path : null, list ? "$this" : path, type);
        if (source.guess()) {
            yaml.remark("a guess");
        }
    }

    private void withoutSource(int level, String name, String reason) {
        yaml.line(level, YamlScalars.of(name) + ": {value: null}");
        yaml.remark(reason);
    }
}
