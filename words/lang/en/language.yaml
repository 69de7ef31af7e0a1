# How English is written. The type Description in internal/language/languages explains each field.
code: en
name: English
native_name: English
letters: a-z

# Model-labelled.
columns:
  word: word term token lemma headword phrase secret spellingword vocabularyword
  answer: answer puzzle solution secretword vocabulary
  name: name title entry text
  category: category categories topic theme tags
  clue: hint clue tip question definition meaning description translation
  level: level difficulty
  count: count n total wordcount freq frequency freqcount occurrences weight probability
  other: rank id index no nr row length len letters year week lesson unit grade round season episode syllables
levels:
  easy: easy 1
  normal: normal 2 medium
  hard: hard 3 difficult
