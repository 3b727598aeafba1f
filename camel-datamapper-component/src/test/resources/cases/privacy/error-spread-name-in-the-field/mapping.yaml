source: {sensitive: [Name]}
steps:
  - map: {Who: Name, Pay: Pay}
  - group:
      Pay: {from: "pivot(Who, Pay)", spread: true}
target: {format: xml}
