/** YAML as a small tree with positions. */
@NullMarked
package dev.datamapper.definition.yaml;

import org.jspecify.annotations.NullMarked;
