# How Portuguese is written. The type Description in internal/language/languages explains each field.
code: pt
name: Portuguese
native_name: Português
letters: a-z
written: áàâãçéêíóôõúü

# Model-labelled.
columns:
  word: palavra
  answer: resposta
  category: categoria tema
  clue: dica pista pergunta definição definições significado tradução
  level: nível dificuldade
  count: frequência
levels:
  easy: fácil
  normal: médio
  hard: difícil
