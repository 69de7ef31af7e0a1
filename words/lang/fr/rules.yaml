# How French is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-zàâçéèêëîïôùûü
    differs: accented letters are letters of their own
plurals:
  endings: s> x> aux>al aux>ail
elision:
  elided: c d j l m n s t qu aujourd entr jusqu lorsqu presqu prud puisqu quelqu quoiqu
  before: aeiouyh
  bound: c d j l m n s t qu aujourd jusqu lorsqu presqu puisqu quelqu quoiqu
