target: {format: xml}
