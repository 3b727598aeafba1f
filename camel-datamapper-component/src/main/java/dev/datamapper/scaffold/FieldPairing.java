package dev.datamapper.scaffold;

import dev.datamapper.format.sample.SampleTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Gives what the matcher finds for two records as paths, for an editor that writes the fields itself. */
public final class FieldPairing {

    /** Told of each field of the target that has a source. Both are paths from their record. */
    public interface Listener {
        void paired(String source, String target, boolean guess);
    }

    private final FieldMatcher matcher;
    private final Map<SampleTree, String> paths = new HashMap<>();
    private final Listener listener;

    private FieldPairing(String recordName, Listener listener) {
        this.matcher = new FieldMatcher(recordName);
        this.listener = listener;
    }

    /** @return the path of the source's list to flatten first, if the target has no lists and that one suits it */
    public static Optional<String> pair(SampleTree source, SampleTree target, String targetName, Listener listener) {
        return new FieldPairing(targetName, listener).pair(new SourceField(source, ""), new SourceField(target, ""));
    }

    private Optional<String> pair(SourceField source, SourceField target) {
        notePaths(source);
        notePaths(target);
        matcher.alignPaths(source.place(), target.place());
        List<SourceCandidate> sources = new ArrayList<>(SourceCandidate.among(source.children(), Set.of()));
        Optional<SourceCandidate> flattened =
                matcher.listToFlatten(target.place(), sources).filter(list -> !holdsList(target.place()));
        flattened.ifPresent(list -> sources.addAll(list.within(list.field())));
        matcher.matchRecord(target.place(), sources).parts().forEach(this::tell);
        return flattened.map(list -> list.field().path());
    }

    private void notePaths(SourceField field) {
        paths.put(field.place(), field.path());
        field.children().forEach(this::notePaths);
    }

    private void tell(FieldMatcher.Match match) {
        if (matcher.isWanted(match)) {
            FieldMatcher.Source source = match.value();
            if (source != null) {
                listener.paired(pathOf(source.field().place()), pathOf(match.target()), source.guess());
            }
            match.parts().forEach(this::tell);
        }
    }

    private String pathOf(SampleTree place) {
        return Objects.requireNonNull(paths.get(place));
    }

    private static boolean holdsList(SampleTree place) {
        return place.children().stream().anyMatch(child -> child.repeats() || holdsList(child));
    }
}
