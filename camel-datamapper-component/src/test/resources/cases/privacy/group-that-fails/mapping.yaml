source: {sensitive: [Name]}
steps:
  - group:
      Who: Name
      Pay: {from: sum(Pay), width: 1}
