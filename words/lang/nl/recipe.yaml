# How the Dutch data is made. The type recipe in internal/generate/lexicon explains each field.
iso: nld
wordnet: nld
vowels: aeiouy
accents: áàäçéèêëíïóöúüñ
short: u n s t m z d r k
vectors: nl_core_news_md
vector_words: 35000
