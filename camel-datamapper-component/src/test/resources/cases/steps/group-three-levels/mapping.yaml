description: Subgroups and rows nest to any depth, each with totals of its own.
source:
  records: Rows
steps:
  - group:
      Region: Region
      Share: sum(V) / sum($document.Rows.V)
      Cities:
        group:
          City: City
          Stats:
            fields: {Max: max(V), Shops: count(distinct Shop)}
          Shops:
            group:
              Shop: Shop
              Sales:
                rows: {V: V}
