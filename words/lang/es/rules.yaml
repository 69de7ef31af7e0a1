# How Spanish is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: a-zñáéíóúü
    differs: accented letters have their own keys
plurals:
  endings: s> es> ces>z
examples:
  elementos químicos: [oro, plata, hierro, oxígeno]
  monedas: [euro, dólar, libra, yen]
  razas de perros: [galgo, mastín, caniche, sabueso]
  idiomas: [español, inglés, alemán, francés]
  nombres y títulos: [Batman, Disney, Mario, Google]
  objetos: [barco, cama, llave, puerta]
  personas: [bebé, hermano, médico, amigo]
  lugares: [Japón, Madrid, isla, desierto]
  estados de Estados Unidos: [Texas, Alaska, California, Florida]
