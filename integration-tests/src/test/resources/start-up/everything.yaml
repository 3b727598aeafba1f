steps:
  - map:
      Text: {template: 'No. {{record.Id}}'}
      Next: {script: Number(record.Id) + 1}
target: {format: xlsx}
