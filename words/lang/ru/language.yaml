# How Russian is written. The type Description in internal/language/languages explains each field.
code: ru
name: Russian
native_name: Русский
letters: а-я
written: абвгдеёжзийклмнопрстуфхцчшщъыьэюя

# Model-labelled.
columns:
  word: слово слова
  answer: ответ ответы
  category: категория категории тема темы
  clue: подсказка подсказки намёк намек определение определения вопрос значение описание перевод
  level: уровень сложность
  count: частота
  other: ранг
levels:
  easy: лёгкий легкий легко
  normal: средний средне
  hard: сложный трудный сложно
