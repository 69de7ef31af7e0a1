# How the Spanish data is made. The type recipe in internal/generate/lexicon explains each field.
iso: spa
wordnet: mcr
vowels: aeiouy
accents: áéíóúü
short: a e o u y

# Model-labelled.
categories:
  animals: [animales, fauna, zoológico]
  birds: [aves, pájaros]
  insects: [insectos]
  sea life: [animales marinos]
  pets and farm animals: [animales domésticos, mascotas, animales de granja]
  dog breeds: [razas de perros, perros]
  plants: [plantas]
  flowers: [flores]
  trees: [árboles]
  nature: [naturaleza]
  weather: [tiempo, clima]
  outer space: [espacio, astronomía, universo, sistema solar]
  food: [comida, alimentos, platos]
  fruit: [frutas]
  vegetables: [verduras, hortalizas, vegetales]
  fruit and vegetables: [frutas y verduras]
  sweets: [dulces, postres]
  drinks: [bebidas]
  countries: [países]
  capital cities: [capitales]
  cities: [ciudades]
  US states: [estados de Estados Unidos]
  places: [lugares, geografía]
  sports: [deportes]
  toys and games: [juguetes, juegos]
  hobbies: [aficiones, pasatiempos]
  musical instruments: [instrumentos musicales, instrumentos]
  music: [música]
  jobs: [profesiones, oficios]
  family: [familia]
  people: [personas, gente]
  body parts: [partes del cuerpo, cuerpo, cuerpo humano]
  feelings: [emociones, sentimientos]
  clothes: [ropa]
  colours: [colores]
  shapes: [formas, figuras]
  around the house: [casa, hogar]
  kitchen: [cocina]
  school: [escuela, colegio, material escolar]
  tools: [herramientas]
  objects: [objetos, cosas]
  inventions: [inventos, tecnología]
  computers: [informática, ordenadores, computadoras]
  transport: [transporte, vehículos, medios de transporte]
  buildings: [edificios]
  chemical elements: [elementos químicos, elementos]
  currencies: [monedas, dinero]
  languages: [idiomas, lenguas]
  mythology: [mitología, dioses]
  calendar: [calendario, fiestas]
  names and titles:
    - nombres y títulos
    - nombres
    - películas
    - series
    - marcas
    - personajes
    - famosos
    - dibujos animados
