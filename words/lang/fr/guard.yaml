# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: jus,fenêtre,château,zorbiller
phrases: "l'eau de la rivière,c'est la vie"
category: animaux
animals: loup,hibou,zèbre
signature: 298 moves, 37b7cee2
most_misses: 1.50
