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
examples:
  chemical elements: [gold, silver, iron, oxygen]
  currencies: [dollar, pound, euro, yen]
  dog breeds: [poodle, beagle, dachshund, collie]
  languages: [English, French, Spanish, Arabic]
  names and titles: [Disney, Mario, Netflix, Toyota]
  objects: [bed, boat, door, key]
  people: [baby, brother, doctor, friend]
  places: [Japan, London, island, river]
  US states: [Texas, Alaska, Florida, Ohio]
