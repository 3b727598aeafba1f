# input: orders-csv
# Each record is compared with the snapshot, which is then written anew. The messages are unrelated, so any may be removed.
source: {format: csv}
steps:
  - changes: $position
    persist: benchmark
    maxRemoved: 100%
target: {format: csv}
