# How the Italian data is made. The type recipe in internal/generate/lexicon explains each field.
iso: ita
wordnet: ita
vowels: aeiouy
accents: àèéìíòóùú
short: a e i o c d l m n s t v
vectors: it_core_news_md
vector_words: 35000
