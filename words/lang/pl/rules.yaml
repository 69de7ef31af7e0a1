# How Polish is played, model-labelled. The type Rules in internal/language explains each field.
other_alphabets:
  - letters: a-z
    differs: accents are left off
plurals:
  endings: y> i> e> owie> y>a i>a e>a a>o a>e a>um ęta>ę ki>ek ce>iec nie>ń
