# How Russian is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: а-яё
    differs: ё is a letter of its own
plurals:
  endings: ы> и> а> ы>а и>а и>я и>ь и>й а>о я>е ья>о ки>ок цы>ец
