source: {sensitive: [Passport]}
