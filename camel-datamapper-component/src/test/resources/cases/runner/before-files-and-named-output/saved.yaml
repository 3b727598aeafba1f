Last: 2
