source: {records: data}
