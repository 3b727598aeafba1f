source: {records: orders}
targets:
  orders: {format: csv, steps: [{map: {Id: id, Batch: $document.batch}}]}
  lines: {format: csv, steps: [{flatten: lines}, {map: {Id: id, Sku: lines.sku, Batch: $parent.batch}}]}
  first: {format: csv, steps: [{limit: 1}, {map: {Id: id}}]}
