source: {records: refunds}
