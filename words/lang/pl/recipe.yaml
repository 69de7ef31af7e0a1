# How the Polish data is made. The type recipe in internal/generate/lexicon explains each field.
iso: pol
wordnet: pol
vowels: aeiouyąęó
short: a i o u w z
hunspell: pl_PL.dic
vectors: pl_core_news_md
vector_words: 35000
