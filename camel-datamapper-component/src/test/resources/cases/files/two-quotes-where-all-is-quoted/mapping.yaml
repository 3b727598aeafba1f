description: In a file that quotes everything, two quotes are just an empty cell.
