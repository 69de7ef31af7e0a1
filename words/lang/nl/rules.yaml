# How Dutch is played, model-labelled. The type Rules in internal/language explains each field.
plurals:
  endings: en> n> s> 's> eren> ven>f zen>s ssen>s tten>t ppen>p kken>k llen>l mmen>m nnen>n ggen>g omen>oom oten>oot
    open>oop oren>oor olen>ool onen>oon aten>aat aren>aar alen>aal anen>aan apen>aap aken>aak eren>eer elen>eel
    enen>een uren>uur
elision:
  clitic: s t n r k m tje tjes er ers
  bound: s t n r k m z d
