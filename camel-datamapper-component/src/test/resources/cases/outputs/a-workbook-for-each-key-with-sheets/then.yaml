source: {sheet: '*'}
steps: [{map: {Sheet: $origin.sheet, Id: Id}}]
target: {format: csv, fileName: "first(Sheet) || count() || '.csv'"}
