# How Italian is written. The type Description in internal/language/languages explains each field.
code: it
name: Italian
native_name: Italiano
letters: a-z
written: àèéìíòóùú

# Model-labelled.
columns:
  word: parola parole
  answer: risposta risposte soluzione
  category: categoria categorie tema temi
  clue: indizio indizi suggerimento suggerimenti definizione definizioni domanda significato traduzione
  level: livello difficoltà
  count: frequenza
  other: rango
levels:
  easy: facile
  normal: medio normale
  hard: difficile
