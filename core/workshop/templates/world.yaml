emberhall: world
title: My World
markup: true
intro: The ferry leaves at dusk, and it has never yet waited for anybody.

rooms:
  - name: Crossroads
    type: path
    row: 1
    column: 1
    description: The signpost points four ways, and says "Not far" on all of them.

  - name: Orchard
    type: chest
    row: 0
    column: 1
    description: One tree has a locked box where its fruit should be.
    prize: { word: Crisp, damage: 3 }

  - name: Barn
    type: chest
    row: 2
    column: 1
    picture: hut
    description: Under the hay is a trunk, and under the trunk is more hay.
    prize: { word: Padded, armour: 1 }

  - name: Well
    type: puzzle
    row: 1
    column: 0
    picture: well
    description: A voice comes up from the bottom, rather damply.
    question: What answers every call and never speaks first?
    answer: echo
    prize: { word: Deep, health: 10 }

  - name: Sheepfold
    type: puzzle
    row: 0
    column: 0
    picture: fence
    description: The shepherd has counted them twice, and fallen asleep both times.
    question: There are twenty legs in the fold, and all belong to sheep. How many sheep?
    answer: [5, five]
    prize: { word: Woolly, luck: 20 }

  - name: Stile
    type: fight
    row: 1
    column: 2
    description: A goat is standing on the stile, and means to go on doing so.
    creature: { name: the goat, picture: goat, health: 30, damage: 2 }
    stakes: enhancement
    prize: { word: Stubborn, damage: 2 }

  - name: Towpath
    type: fight
    row: 1
    column: 3
    picture: willow
    description: A swan would like to see your ticket.
    creature: { name: the swan, picture: swan, health: 50, damage: 4 }
    stakes: game
    prize: { word: Feathered, damage: 2 }

  - name: Ferry
    type: goal
    row: 0
    column: 3
    description: The ferryman is coiling his rope.
    ending: You jump the last yard, and he charges you for it.
