source: {records: Item}
target: {format: csv}
