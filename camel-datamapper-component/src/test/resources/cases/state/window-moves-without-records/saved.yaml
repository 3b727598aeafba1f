Page: 2
