# How Italian is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-zàèéìòù
    differs: accented letters are letters of their own
plurals:
  endings: i>o i>e i>a i>io e>a hi>o he>a e>ia
elision:
  elided: c d l m n s t v un all alcun anch bell buon ch ciascun coll com cos dall dell dev dov foss gl grand mezz
    nell nessun nient qual qualcos qualcun quand quant quell quest sant senz sott sull trent tutt vent
  before: aeiouyh
  bound: c d l m n s t v all anch cos dall dell dov nell quell quest sant senz sull tutt
