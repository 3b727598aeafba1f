define:
  mask(x): "'#' || right(x, 2)"
steps:
  - map: {A: mask(A)}
