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
               "layout": {"type": "object", "additionalProperties": false, "required": ["startsWith"], "properties": {
                 "startsWith": {"description": "What the line starts with; in CSV, its first cell.",
                   "type": ["string", "number", "boolean"]},
                 "in": {"description": "The layout whose latest line holds this one.",
                   "type": ["string", "number", "boolean"]},
                 "columns": {"description": "The columns of this kind of line.",
                   "allOf": [{"$ref": "#/definitions/columns"}]}}}}}""");

    public static final FormatOption COLUMN_NAMES = FormatOption.flag("columnNames", "Writes a header row.", true);
    public static final FormatOption LINES =
            FormatOption.flag("lines", "CSV: each object or list element in a record makes lines of its own.", false);

    private TableOptionKeys() {}
}
