description: Numbers match their text without trailing zeros, null matches empty text, and codes keep their zeros.
steps:
  - group: {Key: K, Count: count()}
