target: {format: csv, fileName: "first(Company) || '.csv'"}
