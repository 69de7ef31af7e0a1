# How the Russian data is made. The type recipe in internal/generate/lexicon explains each field.
iso: rus
vowels: аеиоуыэюя
accents: ё
short: а б в ж и к о с у я
hunspell: ru_RU.dic
vectors: ru_core_news_lg
vector_words: 22000
