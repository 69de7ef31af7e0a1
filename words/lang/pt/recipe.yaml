# How the Portuguese data is made. The type recipe in internal/generate/lexicon explains each field.
iso: por
wordnet: por
vowels: aeiouy
accents: áàâãçéêíóôõúü
short: a e o d
vectors: pt_core_news_md
vector_words: 35000
