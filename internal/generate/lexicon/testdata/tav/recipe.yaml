iso: tav
vowels: aeiouø
accents: é
short: l
categories:
  animals: [veliki]
  food: [sopaki]
