# The usual categories, model-labelled: each kind's names in this language. The first is the one that is shown, and that
# the deck uses. Plurals need not be given.
animals: [animals, wildlife, zoo, zoo animals, wild animals, creatures, fauna]
birds: [birds]
insects: [insects, bugs]
sea life:
  - sea life
  - sea creatures
  - sea animals
  - ocean animals
  - marine life
  - under the sea
  - ocean
pets and farm animals: [pets and farm animals, pets, farm animals]
dog breeds: [dog breeds, dogs]
plants: [plants, flora]
flowers: [flowers]
trees: [trees]
nature: [nature, landscape, landforms]
weather: [weather]
outer space: [outer space, space, astronomy, solar system, universe]
food: [food, food and drink, dishes, meals, cooking, groceries]
fruit: [fruit]
vegetables: [vegetables, veggies]
fruit and vegetables: [fruit and vegetables, fruits and vegetables]
sweets: [sweets, desserts, candy]
drinks: [drinks]
countries: [countries, nations]
capital cities: [capital cities, capitals, world capitals]
cities: [cities, towns]
US states: [US states, states, American states]
places: [places, geography, on the map, landmarks]
sports: [sports, olympic sports]
toys and games: [toys and games, toys, games, board games]
hobbies: [hobbies, activities, pastimes]
musical instruments: [musical instruments, instruments]
music: [music]
jobs: [jobs, professions, occupations, careers]
family: [family, family members]
people: [people, famous people]
body parts: [body parts, parts of the body, body, human body, anatomy]
feelings: [feelings, emotions]
clothes: [clothes, clothing, fashion]
colours: [colours, colors]
shapes: [shapes, geometry]
around the house: [around the house, house, home, household, household items]
kitchen: [kitchen, in the kitchen, kitchen utensils]
school: [school, classroom, school supplies, stationery]
tools: [tools]
objects: [objects, things, everyday objects]
inventions: [inventions, technology, gadgets, electronics]
computers: [computers, computing, programming, internet]
transport: [transport, transportation, vehicles]
buildings: [buildings, architecture]
chemical elements: [chemical elements, elements, periodic table]
currencies: [currencies, money]
languages: [languages]
mythology: [mythology, mythical creatures, gods, monsters, fantasy, fairy tales]
calendar: [calendar, holidays, time]
names and titles:
  - names and titles
  - names
  - titles
  - films
  - movies
  - TV shows
  - songs
  - brands
  - companies
  - characters
  - celebrities
  - cartoons
  - superheroes
  - pokemon
  - video games
  - bands
  - car brands
  - cars
  - first names
