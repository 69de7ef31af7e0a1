# How Polish is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: a-z
    differs: accents are left off
plurals:
  endings: y> i> e> owie> y>a i>a e>a a>o a>e a>um ęta>ę ki>ek ce>iec nie>ń
examples:
  pierwiastki: [złoto, srebro, żelazo, tlen]
  waluty: [złoty, euro, dolar, funt]
  rasy psów: [chart, pudel, jamnik, owczarek]
  języki: [polski, angielski, francuski, niemiecki]
  nazwy i tytuły: [Batman, Disney, Mario, Google]
  przedmioty: [łódź, łóżko, drzwi, klucz]
  ludzie: [dziecko, brat, lekarz, przyjaciel]
  miejsca: [Japonia, Warszawa, wyspa, pustynia]
  stany USA: [Teksas, Alaska, Kalifornia, Floryda]
