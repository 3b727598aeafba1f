source: {records: errors}
