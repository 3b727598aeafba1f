parameters: {LastId: 1, Other: x}
