source: {records: Error}
