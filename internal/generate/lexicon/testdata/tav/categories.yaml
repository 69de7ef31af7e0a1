animals: [veliki]
food: [sopaki]
