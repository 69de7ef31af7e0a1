# How the Spanish data is made. The type recipe in internal/generate/lexicon explains each field.
iso: spa
wordnet: mcr
vowels: aeiouy
accents: áéíóúü
short: a e o u y
vectors: es_core_news_md
vector_words: 35000
