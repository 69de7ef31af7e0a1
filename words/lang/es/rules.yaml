# How Spanish is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: a-zñáéíóúü
    differs: accented letters have their own keys
plurals:
  endings: s> es> ces>z
