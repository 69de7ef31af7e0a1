# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: luz,montaña,camión,zurbileta
phrases: "de vez en cuando,la casa de papel"
category: animales
animals: oso,jirafa,búho
signature: 318 moves, 6c57ceab
most_misses: 1.63
