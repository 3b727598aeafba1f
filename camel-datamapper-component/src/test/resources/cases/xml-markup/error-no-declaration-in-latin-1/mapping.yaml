target: {format: xml, declaration: false, encoding: ISO-8859-1}
