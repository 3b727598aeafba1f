package dev.datamapper.cli.studio.yaml;

import java.util.List;

/** How the entries or items of one collection are changed in the text. */
sealed interface CollectionStyle permits BlockStyle, FlowStyle {
    void replace(int index, YamlFragment value);

    /** @param added a table of new entries, or a list of new items */
    void insert(int index, YamlFragment added);

    /** With the comments that belong to it. */
    void remove(int index);

    /** @param order for each place, the index of what is to stand there, with its comments */
    void arrange(List<Integer> order);
}
