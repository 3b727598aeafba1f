steps:
  - map:
      Share: if(Id != 2, Id / sum($document.Pay))
