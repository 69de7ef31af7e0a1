# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: ijs,fiets,sleutel,zorbelen
phrases: "'s avonds laat,de kat uit de boom"
category: dieren
animals: uil,vos,egel
signature: 329 moves, b6160205
most_misses: 1.81
