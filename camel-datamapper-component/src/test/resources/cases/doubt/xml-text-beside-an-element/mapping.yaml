source: {records: Item}
steps:
  - map: {Price: Price.#text, Unit: Price.@unit, Text: Text.#text}
target: {format: csv}
