target: {format: csv, fileName: "'pay-' || max(Id) || '.csv'"}
