# input: orders-csv
# The same feed again and again, so that after the first run each record is compared and none has changed.
steps:
  - changes: $position
    persist: benchmark
target: {format: csv}
