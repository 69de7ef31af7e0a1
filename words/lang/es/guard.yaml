# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: luz,montaña,camión,zurbileta
phrases: "de vez en cuando,la casa de papel"
category: animales
animals: oso,jirafa,búho
signature: 338 moves, b61fb1f3
most_misses: 1.91
