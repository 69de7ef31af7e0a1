# How Dutch is written. The type Description in internal/language/languages explains each field.
code: nl
name: Dutch
native_name: Nederlands
letters: a-z
written: áäéèëíïóöü

# Model-labelled.
columns:
  word: woord woorden
  answer: antwoord antwoorden
  category: categorie categorieën thema
  clue: aanwijzing aanwijzingen omschrijving omschrijvingen betekenis vraag vertaling
  level: niveau moeilijkheid
  count: frequentie aantal
  other: rang
levels:
  easy: makkelijk
  normal: normaal gemiddeld
  hard: moeilijk
