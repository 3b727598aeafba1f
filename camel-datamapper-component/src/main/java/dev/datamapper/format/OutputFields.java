package dev.datamapper.format;

import dev.datamapper.problem.Position;
import dev.datamapper.value.XmlMarkup;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known on loading of the objects that a writer will get.
 *
 * @param fields the fields that the mapping names, in order
 * @param complete whether there can be no others
 * @param forms of the objects at a path of names below these, each way in which the mapping makes them
 */
public record OutputFields(List<OutputField> fields, boolean complete, Function<List<String>, List<Form>> forms) {
    public static final OutputFields UNKNOWN = new OutputFields(List.of(), false);

    public OutputFields(List<OutputField> fields, boolean complete) {
        this(fields, complete, path -> List.of());
    }

    /**
     * @param names the fields that the mapping gives an object, in order
     * @param fixed those that have a fixed {@code value}
     */
    public record Form(List<String> names, Set<String> fixed) {}

    /**
     * @param children its fields, or its elements' fields, where the mapping makes it an object; otherwise null, though
     *     it may still turn out to be an object copied from the source
     * @param repeats whether the mapping makes it a list
     * @param width its {@code width}; 0 for none
     */
    public record OutputField(
            String name,
            Position position,
            @Nullable OutputFields children,
            boolean repeats,
            int width,
            XmlMarkup xml) {
        public OutputField(
                String name, Position position, @Nullable OutputFields children, boolean repeats, int width) {
            this(name, position, children, repeats, width, XmlMarkup.NONE);
        }
    }
}
