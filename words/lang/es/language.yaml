# How Spanish is written. The type Description in internal/language/languages explains each field.
code: es
name: Spanish
native_name: Español
letters: a-zñ
written: áéíóúüñ

# Model-labelled.
columns:
  word: palabra
  answer: respuesta vocabulario
  category: categoría tema
  clue: pista pregunta definición definiciones significado descripción traducción
  level: nivel dificultad
  count: frecuencia
  other: rango
levels:
  easy: fácil
  normal: medio
  hard: difícil
