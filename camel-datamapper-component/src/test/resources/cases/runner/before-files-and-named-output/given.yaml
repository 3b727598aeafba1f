files: {names: names.csv}
