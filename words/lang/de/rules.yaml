# How German is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-zäöüß
    differs: ß is a letter of its own
  - letters: a-z
    differs: ä, ö and ü are written ae, oe and ue
plurals:
  endings: e> en> n> er> s> se> nen> en>um en>a
  vowels: ä>a ö>o ü>u
elision:
  clitic: s n ne nen
  bound: s
