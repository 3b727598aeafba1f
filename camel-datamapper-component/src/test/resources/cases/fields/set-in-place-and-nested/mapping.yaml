description: Set replaces the field that its name matches, changes objects by dotted names, and reads the record as it entered.
steps:
  - set:
      Name: upper(name)
      Address.Zip: {value: '0150'}
      New.Deep: name
      a: b
      b: a
