steps:
  - map:
      Dept: Dept
      Middle: Middle
      Label: Dept || Middle
