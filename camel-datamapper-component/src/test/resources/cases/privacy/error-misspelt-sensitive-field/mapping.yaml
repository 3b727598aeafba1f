source: {sensitive: [Snn]}
