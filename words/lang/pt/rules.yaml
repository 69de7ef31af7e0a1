# How Portuguese is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-záàâãçéêíóôõú
    differs: accented letters are letters of their own
plurals:
  endings: s> es> oes>ao aes>ao is>l is>il ns>m
elision:
  elided: d
  before: aeiouyh
  bound: d
