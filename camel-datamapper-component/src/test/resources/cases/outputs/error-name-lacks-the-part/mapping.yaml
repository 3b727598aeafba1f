target: {format: csv, split: {by: Company, maxRecords: 1}, fileName: "$key || '.csv'"}
