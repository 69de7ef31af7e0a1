# How English is played, model-labelled. The type Rules in internal/language explains each field.
usual: ordinary English, or now and then a name or a new word
shares: english
fixed_alphabet: true
clitics:
  - {ending: s, share: 1e-2}
  - {ending: ll, share: 1e-5}
  - {ending: d, share: 1e-5}
  - {ending: ve, share: 1e-6}
  - {ending: re, share: 1e-6}
signs:
  "&": and
plurals:
  endings: s> es> ies>y ves>f ves>fe men>man ren> i>us a>um eeth>ooth eet>oot eese>oose ice>ouse
