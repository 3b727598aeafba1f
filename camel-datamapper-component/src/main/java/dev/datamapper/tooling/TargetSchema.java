package dev.datamapper.tooling;

/**
 * What {@code target.schema} asks of the records of one target.
 *
 * @param isDocument whether a record is the whole document, so that all rows must become one
 * @param isXml there, one element will do where a list is allowed
 */
public record TargetSchema(FieldTree record, boolean isDocument, boolean isXml) {}
