# An emoji for each usual category that the decks deal from, by its English name. All are in Unicode 11 or older.
animals: 🦊
around the house: 🏠
birds: 🦉
body parts: 👂
buildings: 🏰
calendar: 📅
capital cities: 🗼
cities: 🌆
clothes: 👕
colours: 🌈
computers: 💻
countries: 🌍
drinks: 🥤
family: 👪
feelings: 😊
flowers: 🌻
food: 🍕
fruit: 🍓
fruit and vegetables: 🍅
hobbies: 🎨
insects: 🐝
inventions: 💡
jobs: 👷
kitchen: 🍳
music: 🎵
musical instruments: 🎻
mythology: 🐉
nature: 🌋
outer space: 🚀
pets and farm animals: 🐶
plants: 🌵
school: 🎒
sea life: 🐙
shapes: 🔷
sports: ⚽
sweets: 🍭
tools: 🔨
toys and games: 🎲
transport: 🚂
trees: 🌳
vegetables: 🥕
weather: ⛅
