# yaml-language-server: $schema=../schemas/world.schema.json
emberhall: world
title: The Washing
intro: It looks like rain, and the washing is at the far end of the garden.
rooms:
  - name: Back Step
    type: path
    row: 2
    column: 1
    picture: village
    description: The cat has come out to see whether it is the same weather as at the front.

  - name: Shed
    type: chest
    row: 2
    column: 0
    walls: [north]
    picture: hut
    description: Everything in here will come in useful one day. It is going to be quite a day.
    chest: the toolbox
    prize: { word: Adjustable, damage: 4 }

  - name: Greenhouse
    type: chest
    row: 2
    column: 2
    picture: greenhouse
    description: Six months' work and one tomato. It is kept in the safe.
    chest: the safe
    chance: 20
    prize: { word: Ripe, health: 10 }

  - name: Sundial
    type: puzzle
    row: 1
    column: 1
    picture: clock
    description: It only counts the sunny hours, and so far has got to three.
    question: Each sock takes two pegs. Nine pairs went out and, as ever, one sock is gone. How many pegs are in use?
    answer: [34, thirty-four]
    prize: { word: Clever, luck: 30 }

  - name: Bird Bath
    type: puzzle
    row: 1
    column: 0
    picture: fountain
    description: A sparrow asks if you would mind looking the other way.
    question: “What is full of holes and still holds water? And could you pass it?”
    answer: sponge
    prize: { word: Absorbent, armour: 1 }

  - name: Rockery
    type: fight
    row: 1
    column: 2
    picture: stones
    description: The gnome has declared independence.
    stakes: enhancement
    creature: { name: the gnome, picture: gnome, health: 35, damage: 3 }
    prize: { word: Concrete, damage: 3 }

  - name: Lawn
    type: fight
    row: 0
    column: 1
    description: Next door's goat is wearing your vest, on the inside.
    stakes: game
    creature:
      name: the goat
      picture: goat
      health: 60
      damage: 6
      attacks: [butts you, starts on your sleeve]
      loses: The goat gives back the vest. You tell her to keep it.
    prize: { word: Triumphant, damage: 2 }

  - name: Washing Line
    type: goal
    row: 0
    column: 2
    picture: fence
    description: The first drop lands on your nose.
    beaten: Lawn
    shut: There is no point while that goat is about.
    ending: You get it all in, just as the sun comes out for the rest of the week.
