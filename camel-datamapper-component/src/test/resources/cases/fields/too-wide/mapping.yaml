description: Nothing is cut to fit.
steps:
  - map:
      Person.Name: {from: Name, width: 3}
