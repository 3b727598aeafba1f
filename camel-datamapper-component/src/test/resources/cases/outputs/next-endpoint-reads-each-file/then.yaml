target: {fileName: "replace($headers.CamelFileName, '.csv', '.json')"}
