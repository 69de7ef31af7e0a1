# How the German data is made. The type recipe in internal/generate/lexicon explains each field.
iso: deu
vowels: aeiouyäöü
accents: é
short: s
triple_consonants: true
capital_nouns: true
endings: e n s en er es em ern nen t te ten
vectors: de_core_news_lg
vector_words: 22000
