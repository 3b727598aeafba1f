package dev.datamapper.tooling;

/**
 * What {@code target.schema} asks of the records of one target.
 *
 * @param name of the element or list that holds a record; empty where it has none
 * @param isDocument whether a record is the whole document, so that all rows must become one
 * @param isXml there, one element will do where a list is allowed
 */
public record TargetSchema(FieldTree record, String name, boolean isDocument, boolean isXml) {}
