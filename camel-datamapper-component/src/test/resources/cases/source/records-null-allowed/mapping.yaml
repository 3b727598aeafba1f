description: With allowEmpty, it is.
source: {records: Data, allowEmpty: true}
