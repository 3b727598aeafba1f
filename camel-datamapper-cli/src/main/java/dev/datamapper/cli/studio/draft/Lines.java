package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.Span;
import dev.datamapper.cli.studio.yaml.YamlDocument;

/** Lines of the mapping file, from 1. */
public record Lines(int first, int last) {
    static Lines of(YamlDocument yaml, Span from, Span to) {
        return new Lines(yaml.lineOf(from.start()), yaml.lineOf(to.end()));
    }

    public boolean holds(int line) {
        return first <= line && line <= last;
    }
}
