steps:
  - map:
      Dept: {from: Dept, width: 3}
      Amount: {from: Amt, width: 4}
target:
  format: fixed
  trailer:
    N: {from: count(), width: 7}
