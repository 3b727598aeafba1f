package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlSpan;

/** Lines of the mapping file, from 1. */
public record LineRange(int first, int last) {
    static LineRange of(YamlDocument yaml, YamlSpan from, YamlSpan to) {
        return new LineRange(yaml.lineOf(from.start()), yaml.lineOf(to.end()));
    }

    public boolean holds(int line) {
        return first <= line && line <= last;
    }
}
