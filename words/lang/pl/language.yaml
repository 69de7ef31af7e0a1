# How Polish is written. The type Description in internal/language/languages explains each field.
code: pl
name: Polish
native_name: Polski
letters: a-ząćęłńóśźż
written: ąćęłńóśźż

# Model-labelled.
columns:
  word: słowo słowa słówko słówka wyraz wyrazy
  answer: hasło hasła odpowiedź odpowiedzi
  category: kategoria temat tematy
  clue: podpowiedź podpowiedzi wskazówka wskazówki definicja definicje pytanie znaczenie opis tłumaczenie
  level: poziom trudność
  count: częstość
levels:
  easy: łatwy łatwe
  normal: średni średnie
  hard: trudny trudne
