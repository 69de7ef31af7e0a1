# How the English data is made. The type recipe in internal/generate/lexicon explains each field.
iso: eng
vectors: en_core_web_lg
vector_words: 32000
