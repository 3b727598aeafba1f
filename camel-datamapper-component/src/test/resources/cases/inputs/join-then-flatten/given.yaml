files: {other: other.csv}
