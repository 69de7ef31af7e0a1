# How Russian is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: а-яё
    differs: ё has its own key
plurals:
  endings: ы> и> а> ы>а и>а и>я и>ь и>й а>о я>е ья>о ки>ок цы>ец
