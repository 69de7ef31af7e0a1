# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: luz,janela,coração,zurbilhar
phrases: "um copo d'água,de vez em quando"
category: animais
animals: boi,coruja,leão
signature: 297 moves, 812b952d
most_misses: 1.40
