package dev.datamapper.definition.yaml;

import dev.datamapper.problem.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** A YAML value. Scalars stay text: what they mean depends on where they stand. */
public sealed interface Node {
    Position position();

    /**
     * @param plain whether it has neither quotes nor block style
     * @param source its spelling in the file
     */
    record Scalar(Position position, String text, boolean plain, String source) implements Node {
        private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

        public boolean isNull() {
            return plain && NULLS.contains(text);
        }

        /** Where each character of the text, and its end, stands in the file: quotes, escapes and folding shift them. */
        public List<Position> positions() {
            List<Position> positions = new ArrayList<>(text.length() + 1);
            int line = position.line();
            int column = position.column();
            int opening = plain ? 0 : source.startsWith("|") || source.startsWith(">") ? source.indexOf('\n') + 1 : 1;
            for (int at = 0; at < source.length() && positions.size() < text.length(); at++) {
                char written = source.charAt(at);
                char wanted = text.charAt(positions.size());
                if (at >= opening
                        && (written == wanted
                                || (Character.isWhitespace(wanted)
                                        && (Character.isWhitespace(written) || written == '\\')))) {
                    positions.add(new Position(position.file(), line, column));
                }
                line += written == '\n' ? 1 : 0;
                column = written == '\n' ? 1 : column + 1;
            }
            Position end = positions.size() < text.length() ? position : new Position(position.file(), line, column);
            positions.addAll(Collections.nCopies(text.length() + 1 - positions.size(), end));
            return positions;
        }
    }

    record Sequence(Position position, List<Node> items) implements Node {}

    record Table(Position position, List<Entry> entries) implements Node {}

    record Entry(Scalar key, Node value) {}
}
