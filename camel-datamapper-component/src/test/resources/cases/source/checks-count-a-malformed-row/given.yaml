headers: {rows: 3, total: 60}
