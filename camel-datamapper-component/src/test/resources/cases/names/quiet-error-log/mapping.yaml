source: {records: Entry}
