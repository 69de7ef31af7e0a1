# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: Uhr,Straße,Gemüse,Quarkelei
phrases: "wie geht's dir,der frühe Vogel"
category: Tiere
animals: Igel,Fuchs,Möwe
signature: 333 moves, 03115078
most_misses: 1.84
