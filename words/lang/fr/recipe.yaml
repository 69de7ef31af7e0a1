# How the French data is made. The type recipe in internal/generate/lexicon explains each field.
iso: fra
vowels: aeiouy
accents: àâæçéèêëîïôœùûüÿ
short: a y c d j l m n s t
vectors: fr_core_news_md
vector_words: 35000
