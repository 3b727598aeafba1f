package dev.datamapper.format.table;

import dev.datamapper.definition.FormatOption;

/** The keys that several table formats have. Each format lists those that apply to it. */
public final class TableOptionKeys {
    public static final FormatOption TRIM = FormatOption.flag("trim", "Trims cells that have no quotes.", true);
    public static final FormatOption SKIP_FIRST =
            FormatOption.number("skipFirst", "The number of lines at the top to leave out.", 0);
    public static final FormatOption SKIP_LAST =
            FormatOption.number("skipLast", "The number of footer rows to leave out.", 0);
    public static final FormatOption COMMENT = FormatOption.text("comment", "Lines that start with this are left out.");
    public static final FormatOption HEADER_ROW =
            FormatOption.number("headerRow", "The line on which the column names stand. Found by default.", 1);
    public static final FormatOption HEADER_ROWS =
            FormatOption.number("headerRows", "How many rows make up the column names.", 1);
    public static final FormatOption RAGGED =
            FormatOption.flag("ragged", "Rows may end before their last columns, which are then null.", false);
    public static final FormatOption TOTAL_ROWS = FormatOption.choice(
            "totalRows",
            "Whether rows labelled as totals are left out or are records. By default, those that add up are left out.",
            "skip",
            "data");
    public static final FormatOption COLUMNS = new FormatOption(
            "columns", "The names of a table without a header row, or the widths of fixed columns.", """
            {"allOf": [{"$ref": "#/definitions/columns"}],
             "definitions": {
               "columns": {"anyOf": [
                 {"type": ["string", "number", "boolean"]},
                 {"type": "array", "items": {"type": ["string", "number", "boolean"]}},
                 {"type": "object", "additionalProperties": {
                   "anyOf": [{"type": "integer", "minimum": 1}, {"$ref": "#/definitions/column"}]}}]},
               "column": {"type": "object", "additionalProperties": false, "required": ["width"], "properties": {
                 "start": {"description": "Its first character, from 1.", "type": "integer", "minimum": 1},
                 "width": {"description": "Its characters.", "type": "integer", "minimum": 1},
                 "impliedDecimals": {"description": "Reads a number of which so many last digits are decimals.",
                   "type": "integer", "minimum": 0},
                 "sign": {"description": "Reads a number whose sign stands there.",
                   "enum": ["leading", "trailing", "overpunch"]}}}}}""");
    public static final FormatOption LAYOUTS =
            new FormatOption("layouts", "The kinds of line of a fixed-width or CSV file, by name.", """
            {"type": "object", "additionalProperties": {"$ref": "#/definitions/layout"},
             "definitions": {
               "texts": {"anyOf": [
                 {"type": ["string", "number", "boolean"]},
                 {"type": "array", "items": {"type": ["string", "number", "boolean"]}}]},
               "cellTests": {"type": "object", "additionalProperties": {"$ref": "#/definitions/texts"}},
               "columnList": {"type": "array", "items": {
                 "anyOf": [{"type": ["string", "number", "boolean"]}, {"$ref": "#/definitions/columnGroup"}]}},
               "columnGroup": {"type": "object", "additionalProperties": false, "required": ["columns"], "properties": {
                 "if": {"description": "The texts that earlier columns must hold for these cells to be there.",
                   "allOf": [{"$ref": "#/definitions/cellTests"}]},
                 "repeat": {"description": "The name of the element that each turn of these columns gives.",
                   "type": ["string", "number", "boolean"]},
                 "times": {"description": "The column that says how often they repeat; by default, to the line's end.",
                   "type": ["string", "number", "boolean"]},
                 "columns": {"description": "The columns of this group.",
                   "anyOf": [{"type": ["string", "number", "boolean"]}, {"$ref": "#/definitions/columnList"}]}}},
               "layout": {"type": "object", "additionalProperties": false,
                 "anyOf": [{"required": ["startsWith"]}, {"required": ["match"]}, {"required": ["continues"]}],
                 "properties": {
                 "startsWith": {"description": "What the line starts with, or a list of such marks; in CSV, its first cell.",
                   "allOf": [{"$ref": "#/definitions/texts"}]},
                 "match": {"description": "The texts that columns must hold for a line to be of this kind.",
                   "allOf": [{"$ref": "#/definitions/cellTests"}]},
                 "in": {"description": "The layout whose latest line holds this one; of several, the nearest.",
                   "allOf": [{"$ref": "#/definitions/texts"}]},
                 "columns": {"description": "The columns of this kind of line.",
                   "anyOf": [{"$ref": "#/definitions/columns"}, {"$ref": "#/definitions/columnList"}]},
                 "rest": {"description": "The name of a last column that takes the rest of the line.",
                   "type": ["string", "number", "boolean"]},
                 "ragged": {"description": "These lines may end before their last columns.", "type": "boolean"},
                 "required": {"description": "Each line that may hold such a line, or else the file, must have one.",
                   "type": "boolean"},
                 "lineCount": {"description": "The name of a field for the number of its lines and of all that it holds.",
                   "type": ["string", "number", "boolean"]},
                 "continues": {"description": "The layouts whose lines this one continues.",
                   "allOf": [{"$ref": "#/definitions/texts"}]},
                 "joinWith": {"description": "What stands for the line break in continued text.",
                   "type": ["string", "number", "boolean"]}}}}}""");

    public static final FormatOption COLUMN_NAMES = FormatOption.flag("columnNames", "Writes a header row.", true);
    public static final FormatOption LINES =
            FormatOption.flag("lines", "CSV: each object or list element in a record makes lines of its own.", false);

    private TableOptionKeys() {}
}
