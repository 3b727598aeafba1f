steps:
  - map:
      Tags: {each: Tag, from: $this, default: none}
      Pairs: zip(Code, Amt)
