<records><record><S>QXA</S></record></records>
