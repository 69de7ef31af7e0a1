# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: blu,finestra,città,zorbellare
phrases: "un bicchiere d'acqua,la dolce vita"
category: animali
animals: gufo,volpe,zebra
signature: 348 moves, 4b7f69cd
most_misses: 1.37
