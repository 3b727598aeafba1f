description: In a file that quotes only where it must, two quotes are empty text and an empty cell is null.
