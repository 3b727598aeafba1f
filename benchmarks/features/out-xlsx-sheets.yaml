# input: orders-csv
source: {format: csv}
target: {format: xlsx, sheetBy: Country}
