package dev.datamapper.cli.studio.yaml;

/** How the entries or items of one collection are changed in the text. */
sealed interface CollectionStyle permits BlockStyle, FlowStyle {
    void replace(int index, YamlFragment value);

    /** @param added a table of new entries, or a list of new items */
    void insert(int index, YamlFragment added);

    void remove(int index);

    void swapWithNext(int index);
}
