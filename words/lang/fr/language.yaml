# How French is written. The type Description in internal/language/languages explains each field.
code: fr
name: French
native_name: Français
letters: a-z
written: àâæçéèêëîïôœùûüÿ
precedence: 1

# Model-labelled.
columns:
  word: mot
  answer: réponse vocabulaire
  category: catégorie thème
  clue: indice définition devinette traduction
  level: niveau difficulté
  count: fréquence
  other: rang
levels:
  easy: facile
  normal: moyen
  hard: difficile
