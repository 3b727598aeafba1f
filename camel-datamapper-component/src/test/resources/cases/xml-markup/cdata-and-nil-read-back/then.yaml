target: {format: json}
