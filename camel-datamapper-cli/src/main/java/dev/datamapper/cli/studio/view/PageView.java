package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.preview.SampleSlot;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows of one text.
 *
 * @param board null while the text is not YAML
 */
public record PageView(List<Fault> problems, @Nullable ChainView board, PreviewView results, List<SampleSlot> samples) {
    /**
     * @param file null for the mapping itself
     * @param line 0 for none
     * @param column 0 for the whole line
     */
    public record Fault(@Nullable String file, int line, int column, String message) {
        public static Fault of(Problem problem, String mappingFile) {
            Position at = problem.position();
            return new Fault(
                    at.file().equals(mappingFile) ? null : at.file(), at.line(), at.column(), problem.message());
        }
    }
}
