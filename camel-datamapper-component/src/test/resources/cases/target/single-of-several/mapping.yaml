description: Single never drops the other records.
target: {single: true}
