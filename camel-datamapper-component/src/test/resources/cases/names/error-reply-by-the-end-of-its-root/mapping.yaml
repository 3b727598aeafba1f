source: {records: Order, allowEmpty: true}
