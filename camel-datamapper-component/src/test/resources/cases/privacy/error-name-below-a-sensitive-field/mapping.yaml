source: {sensitive: [Heirs]}
target: {format: xml}
