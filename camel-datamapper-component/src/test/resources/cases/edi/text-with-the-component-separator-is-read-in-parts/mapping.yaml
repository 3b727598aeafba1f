steps:
  - map: {Street: "N3.N301_1 || ':' || N3.N301_2", More: N3.N302}
target: {format: csv}
