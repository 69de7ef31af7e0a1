# How the Portuguese data is made. The type recipe in internal/generate/lexicon explains each field.
iso: por
wordnet: por
vowels: aeiouy
accents: áàâãçéêíóôõúü
short: a e o d

# Model-labelled.
categories:
  animals: [animais, bichos, fauna]
  birds: [aves, pássaros]
  insects: [insetos]
  sea life: [animais marinhos]
  pets and farm animals: [animais domésticos, animais de estimação]
  dog breeds: [raças de cães, cães, cachorros]
  plants: [plantas]
  flowers: [flores]
  trees: [árvores]
  nature: [natureza]
  weather: [clima, tempo]
  outer space: [espaço, astronomia, sistema solar]
  food: [comida, alimentos, pratos]
  fruit: [frutas]
  vegetables: [legumes, verduras, vegetais]
  fruit and vegetables: [frutas e legumes]
  sweets: [doces, sobremesas]
  drinks: [bebidas]
  countries: [países]
  capital cities: [capitais]
  cities: [cidades]
  US states: [estados americanos]
  places: [lugares, geografia]
  sports: [esportes, desportos]
  toys and games: [brinquedos, jogos]
  hobbies: [passatempos]
  musical instruments: [instrumentos musicais, instrumentos]
  music: [música]
  jobs: [profissões]
  family: [família]
  people: [pessoas]
  body parts: [partes do corpo, corpo, corpo humano]
  feelings: [emoções, sentimentos]
  clothes: [roupas, vestuário]
  colours: [cores]
  shapes: [formas]
  around the house: [casa]
  kitchen: [cozinha]
  school: [escola, material escolar]
  tools: [ferramentas]
  objects: [objetos, coisas]
  inventions: [invenções, tecnologia]
  computers: [informática, computadores]
  transport: [transportes, veículos, meios de transporte]
  buildings: [edifícios]
  chemical elements: [elementos químicos, elementos]
  currencies: [moedas]
  languages: [idiomas, línguas]
  mythology: [mitologia, deuses]
  calendar: [calendário, feriados]
  names and titles:
    - nomes e títulos
    - nomes
    - filmes
    - séries
    - marcas
    - personagens
    - famosos
    - desenhos animados
