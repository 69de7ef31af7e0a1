# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: jug,window,rhythm,zorbling
phrases: "the cat's out of the bag,salt & pepper,new york"
category: animals
animals: yak,otter,polar bear
signature: 396 moves, b770d68f
most_misses: 2.33
