package dev.datamapper.definition;

import dev.datamapper.problem.Position;

/** A file that a mapping names, and where it does. */
public record FileReference(Position position, Resource resource) {}
