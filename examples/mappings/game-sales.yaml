description: Game sales, from a table in millions to nested JSON in copies.

source:
  nulls: [N/A]

define:
  copies(millions): integer(millions * 1000000)

steps:
  - map:
      rank: {from: Rank, type: integer}
      title: {template: '{{record.Name}} ({{record.Platform}})'}
      year: {from: Year, type: integer}
      publisher: Publisher
      copies.northAmerica: copies(NA_Sales)
      copies.europe: copies(EU_Sales)
      copies.world: copies(Global_Sales)

target:
  pretty: true
