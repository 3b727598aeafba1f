target: {format: csv, quote: none, separator: ";"}
