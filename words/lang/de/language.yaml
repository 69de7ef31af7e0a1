# How German is written. The type Description in internal/language/languages explains each field.
code: de
name: German
native_name: Deutsch
letters: a-zäöü
digraphs: true
written: äöüß
precedence: 2

# Model-labelled.
columns:
  word: wort wörter lernwörter begriff begriffe
  answer: antwort antworten lösung lösungen vokabel vokabeln
  category: kategorie kategorien thema themen
  clue: hinweis hinweise tipp frage fragen bedeutung erklärung beschreibung übersetzung
  level: niveau schwierigkeit stufe
  count: anzahl häufigkeit
  other: rang
levels:
  easy: leicht einfach
  normal: mittel
  hard: schwer schwierig
