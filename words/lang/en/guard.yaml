# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: jug,window,rhythm,zorbling
phrases: "the cat's out of the bag,salt & pepper,new york"
category: animals
animals: yak,otter,polar bear
signature: 399 moves, 0a68da22
most_misses: 2.33
