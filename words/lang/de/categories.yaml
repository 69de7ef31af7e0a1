# The usual categories, model-labelled: each kind's names in this language. The first is the one that is shown, and that
# the deck uses. Plurals need not be given.
animals: [Tiere, Zoo, Zootiere, Tierwelt]
birds: [Vögel]
insects: [Insekten]
sea life: [Meerestiere]
pets and farm animals: [Haustiere, Nutztiere]
dog breeds: [Hunderassen, Hunde]
plants: [Pflanzen]
flowers: [Blumen]
trees: [Bäume]
nature: [Natur, Landschaft]
weather: [Wetter]
outer space: [Weltall, Weltraum, Astronomie]
food: [Essen, Lebensmittel, Essen und Trinken, Speisen, Gerichte]
fruit: [Obst, Früchte]
vegetables: [Gemüse]
fruit and vegetables: [Obst und Gemüse]
sweets: [Süßigkeiten, Nachtisch]
drinks: [Getränke]
countries: [Länder, Staaten]
capital cities: [Hauptstädte]
cities: [Städte]
US states: [US-Staaten]
places: [Orte, Geografie, Geographie, Erdkunde]
sports: [Sport, Sportarten]
toys and games: [Spielzeug, Spiele]
hobbies: [Hobbys, Freizeit]
musical instruments: [Musikinstrumente, Instrumente]
music: [Musik]
jobs: [Berufe]
family: [Familie]
people: [Menschen, Personen]
body parts: [Körperteile, Körper]
feelings: [Gefühle]
clothes: [Kleidung, Mode]
colours: [Farben]
shapes: [Formen]
around the house: [Haushalt, Haus, Wohnung]
kitchen: [Küche]
school: [Schule]
tools: [Werkzeuge]
objects: [Gegenstände, Dinge]
inventions: [Erfindungen, Technik]
computers: [Computer, Informatik]
transport: [Fahrzeuge, Verkehr, Verkehrsmittel]
buildings: [Gebäude]
chemical elements: [chemische Elemente, Elemente]
currencies: [Währungen, Geld]
languages: [Sprachen]
mythology: [Mythologie, Fabelwesen, Götter, Märchen]
calendar: [Kalender, Feiertage]
names and titles:
  - Namen und Titel
  - Namen
  - Filme
  - Serien
  - Marken
  - Firmen
  - Figuren
  - Prominente
  - Automarken
  - Vornamen
