# What the tests hold the default player to. The type languageGuard in ensemble explains each field.
words: чай,ёлка,подъезд,журбелка
phrases: "ни пуха ни пера,доброе утро"
category: животные
animals: ёж,волк,белка
signature: 300 moves, 108e05cf
most_misses: 2.05
