# The usual categories, model-labelled: each kind's names in this language. The first is the one that is shown, and that
# the deck uses. Plurals need not be given.
animals: [animaux, faune, zoo]
birds: [oiseaux]
insects: [insectes]
sea life: [animaux marins]
pets and farm animals: [animaux domestiques, animaux de la ferme]
dog breeds: [races de chiens, chiens]
plants: [plantes]
flowers: [fleurs]
trees: [arbres]
nature: [nature]
weather: [météo]
outer space: [espace, astronomie, système solaire]
food: [nourriture, aliments, plats]
fruit: [fruits]
vegetables: [légumes]
fruit and vegetables: [fruits et légumes]
sweets: [desserts, bonbons]
drinks: [boissons]
countries: [pays]
capital cities: [capitales]
cities: [villes]
US states: [états américains]
places: [lieux, géographie]
sports: [sports]
toys and games: [jouets, jeux]
hobbies: [loisirs]
musical instruments: [instruments de musique, instruments]
music: [musique]
jobs: [métiers, professions]
family: [famille]
people: [personnes, gens]
body parts: [parties du corps, corps, corps humain]
feelings: [émotions, sentiments]
clothes: [vêtements, habits]
colours: [couleurs]
shapes: [formes]
around the house: [maison]
kitchen: [cuisine]
school: [école]
tools: [outils]
objects: [objets, choses]
inventions: [inventions, technologie]
computers: [informatique, ordinateurs]
transport: [transports, véhicules, moyens de transport]
buildings: [bâtiments]
chemical elements: [éléments chimiques, éléments]
currencies: [monnaies, devises]
languages: [langues]
mythology: [mythologie, dieux]
calendar: [calendrier, fêtes]
names and titles:
  - noms et titres
  - noms
  - films
  - séries
  - marques
  - personnages
  - célébrités
  - prénoms
  - dessins animés
