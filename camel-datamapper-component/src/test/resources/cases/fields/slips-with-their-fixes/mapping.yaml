zone: Berlin
steps:
  - filter: Name like 'A%'
  - filter: Pay between 1 and 2
  - map:
      No. of items: count(Lines)
      Hours: Out - In
      Kind: case when Pay > 1 then 'a' end
