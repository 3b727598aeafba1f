target: {format: xlsx, sheetBy: Company, header: {Title: $key}, trailer: {Kind: {value: T}, Count: count()}}
