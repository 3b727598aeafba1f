steps:
  - filter: matches(Code, '[a-z&&[^aeiou]]+')
