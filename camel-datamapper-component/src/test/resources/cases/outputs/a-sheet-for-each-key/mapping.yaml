target: {format: xlsx, sheetBy: Company}
