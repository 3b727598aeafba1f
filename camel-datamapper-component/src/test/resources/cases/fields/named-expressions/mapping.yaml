description: An argument reads names where it was written, and the body reads them where it is called.
define:
  over(limit): Lines[Qty > limit]
  total(x): sum(x)
  net(): Gross - Tax
steps:
  - group:
      Big: total(over(Qty).Qty)
      Net: total(net())
