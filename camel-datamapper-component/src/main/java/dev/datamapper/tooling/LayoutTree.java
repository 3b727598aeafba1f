package dev.datamapper.tooling;

import dev.datamapper.format.table.TableOptions.Layout;
import java.util.ArrayList;
import java.util.List;

/** The document that a source's layouts describe. */
final class LayoutTree {
    private static final int TOP = -1;

    private LayoutTree() {}

    static FieldTree of(List<Layout> layouts) {
        return new FieldTree("", "", false, false, List.of(), below(TOP, layouts));
    }

    private static List<FieldTree> below(int parent, List<Layout> layouts) {
        List<FieldTree> elements = new ArrayList<>();
        for (int index = 0; index < layouts.size(); index++) {
            Layout layout = layouts.get(index);
            if (layout.standsIn(parent)) {
                List<FieldTree> fields = new ArrayList<>();
                layout.columns().forEach(column -> fields.add(field(column.name())));
                if (layout.form().lineCount() != null) {
                    fields.add(field(layout.form().lineCount()));
                }
                fields.addAll(below(index, layouts));
                elements.add(
                        new FieldTree(layout.name(), "", true, layout.form().required(), List.of(), fields));
            }
        }
        return elements;
    }

    private static FieldTree field(String name) {
        return new FieldTree(name, "", false, false, List.of(), List.of());
    }
}
