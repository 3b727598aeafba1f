target: {format: xlsx, split: {by: Region}, sheetBy: Company}
