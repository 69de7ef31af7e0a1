iso: tav
vowels: aeiouø
accents: é
short: l
vectors: tav_core
vector_words: 100
