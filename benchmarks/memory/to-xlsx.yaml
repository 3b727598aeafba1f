source: {format: csv}
target: {format: xlsx}
