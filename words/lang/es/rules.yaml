# How Spanish is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-zñáéíóúü
    differs: accented letters are letters of their own
plurals:
  endings: s> es> ces>z
