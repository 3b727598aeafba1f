description: Brackets apply to all values found so far; a projection works per element.
steps:
  - map:
      one: Orders.Lines[0].Sku
      last: Orders.Lines[-1].Sku
      beyond: Orders.Lines[9]
      perOrder: list(Orders.(Lines[0].Sku))
      second: Orders.Lines[$position = 2].Sku
      big: list(Orders.(Lines[Qty > $parent.Limit]).Sku)
      total: sum(Orders.Lines.(Qty * Price))
      tags: Tags
      alone: Name[0]
      tagged: "'b' in (Tags)"
      anySku: Orders.Lines.Sku in ('C', 'Z')
      none: Orders.Lines[Qty > 99] is null
      positive: count(Orders.Lines.(Qty > 1))
