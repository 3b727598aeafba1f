source: {columns: {Id: 3, Amount: 5}}
target: {format: csv}
