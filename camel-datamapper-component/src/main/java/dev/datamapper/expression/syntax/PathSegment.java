package dev.datamapper.expression.syntax;

import dev.datamapper.problem.Position;
import dev.datamapper.value.PathName;
import java.util.Map;

/** One step along a path. */
public sealed interface PathSegment {
    /** @param exact whether the name stood in backticks */
    record Member(Position position, String name, boolean exact) implements PathSegment {
        /** The name to match, its prefix replaced by a namespace where one is declared. */
        public PathName resolve(Map<String, String> namespaces) {
            int start = name.startsWith("@") ? 1 : 0;
            int colon = name.indexOf(':');
            String prefix = colon < 0 ? null : name.substring(start, colon);
            String builtIn = prefix != null && start > 0 ? PathName.BUILT_IN_PREFIXES.get(prefix) : null;
            String namespace = prefix == null ? null : namespaces.getOrDefault(prefix, builtIn);
            return namespace == null
                    ? new PathName(name, name, null, exact)
                    : new PathName(name, name.substring(0, start) + name.substring(colon + 1), namespace, exact);
        }
    }

    /** {@code [0]}; below zero it counts from the end. */
    record Index(int index) implements PathSegment {}

    /** {@code [condition]} */
    record Filter(Syntax condition) implements PathSegment {}

    /** {@code .(expression)} */
    record Projection(Syntax expression) implements PathSegment {}
}
