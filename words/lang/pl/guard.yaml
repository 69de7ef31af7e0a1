# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: sól,książka,źródło,żurbelka
phrases: "nie ma za co,dzień dobry"
category: zwierzęta
animals: jeż,wilk,żubr
signature: 307 moves, 9c14889a
most_misses: 2.08
