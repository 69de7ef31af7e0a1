# How Portuguese is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: a-záàâãçéêíóôõú
    differs: accented letters have their own keys
plurals:
  endings: s> es> oes>ao aes>ao is>l is>il ns>m
elision:
  elided: d
  before: aeiouyh
  bound: d
examples:
  elementos químicos: [ouro, prata, ferro, oxigênio]
  moedas: [real, euro, dólar, libra]
  raças de cães: [poodle, beagle, galgo, buldogue]
  idiomas: [português, inglês, espanhol, francês]
  nomes e títulos: [Batman, Disney, Mario, Google]
  objetos: [barco, cama, porta, chave]
  pessoas: [bebê, irmão, médico, amigo]
  lugares: [Japão, Lisboa, ilha, deserto]
  estados americanos: [Texas, Alasca, Califórnia, Flórida]
