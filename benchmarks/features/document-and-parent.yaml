# input: batched-json
source: {format: json, records: Batches.Data}
steps:
  - map:
      Employee: XRefCode
      Company: $parent.Company
      Run: $document.Trailer.RunId
