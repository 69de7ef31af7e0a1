# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: Uhr,Straße,Gemüse,Quarkelei
phrases: "wie geht's dir,der frühe Vogel"
category: Tiere
animals: Igel,Fuchs,Möwe
signature: 334 moves, f3d3a2c2
most_misses: 1.84
