files: {other: other.json}
