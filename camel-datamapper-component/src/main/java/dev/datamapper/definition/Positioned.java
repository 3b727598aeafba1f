package dev.datamapper.definition;

import dev.datamapper.problem.Position;

/** An option's value, with its place for messages about it. */
public record Positioned<T>(Position position, T value) {}
