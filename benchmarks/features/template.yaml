# input: orders-csv
source: {format: csv}
steps:
  - map:
      Order: OrderId
      Text:
        template: '{{record.Quantity}} of {{record.Description}} for {{upper record.CustomerName}}'
