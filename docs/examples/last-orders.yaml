emberhall: world
title: Last Orders
intro: The shop shuts at sunset, and you are out of milk.
daylight: 16
hero:
  health: 40
  holds: 2
  words: [{ word: Domestic, damage: 1 }]
regions:
  - name: the High Street
    colour: rust
    description: It is at sea level, but it had to be called something.
rooms:
  - name: Your Gate
    type: path
    row: 1
    column: 1
    region: the High Street
    picture: gate
    description: You go back once to see if you have locked up, and once to see if you looked.

  - name: Cash Machine
    type: chest
    row: 1
    column: 0
    region: the High Street
    picture: village
    description: It asks if you would like a receipt, advice, or to be left alone.
    chest: the machine
    chance: 40
    prize: { word: Solvent, poison: 2, text: It takes the varnish off most things. }
    or: { word: Overdrawn, first: 9, text: The sword is out before you have got it out. }

  - name: Bring and Buy
    type: chest
    row: 1
    column: 2
    region: the High Street
    picture: tent
    description: The same vase has been round the village eleven times.
    chest: the lucky dip
    prize: { word: Crumby, charms: bird, text: You get the bottom of a cake tin. }
    or: { word: Second-Hand, daylight: 4, text: It is off a clock. }

  - name: Zebra Crossing
    type: joker
    row: 0
    column: 1
    walls: [east]
    region: the High Street
    picture: road
    description: It is a horse, but he has made an effort.
    joke: “They wanted a pelican,” he says, “but you should have seen the bill.”
    stakes: enhancement
    creature: { name: the horse, picture: horse, health: 45, damage: 3, traits: [beast, touchy] }
    prize: { word: Striped, riposte: 12 }
    or: { word: Flashing, foils: airborne, damage: 2 }

  - name: Memorial
    type: joker
    row: 0
    column: 0
    region: the High Street
    picture: statue
    description: It is to the man who paid for it.
    joke: “I've been on the board for years,” says a pigeon. “And the hat.”
    stakes: enhancement
    creature: { name: the pigeon, picture: crow, health: 40, damage: 3, traits: [bird, quick] }
    prize: { word: Homing, aim: 6 }
    or: { word: Plump, health: 10 }

  - name: Shop Door
    type: fight
    row: 0
    column: 2
    region: the High Street
    picture: house
    description: A seagull has been in, and is coming out with crisps.
    stakes: game
    creature:
      name: the seagull
      picture: seagull
      health: 65
      damage: 4
      traits: [bird, airborne]
      rhythm: [feint, swipe, wallop]
    prize: { word: Salted, damage: 2 }

  - name: Bus Shelter
    type: fight
    row: 2
    column: 1
    region: the High Street
    picture: bus-stop
    description: A young hedgehog wants you to go in and buy him some slug pellets.
    stakes: enhancement
    creature: { name: the hedgehog, picture: hedgehog, health: 40, damage: 2, traits: [prickly] }
    prize: { word: Surly, thrown: 15 }
    or: { word: Hooded, armour: 1 }

  - name: The Shop
    type: goal
    row: 0
    column: 3
    region: the High Street
    picture: hut
    description: It sells one of everything.
    challenges: 2
    fetch: [{ item: some money, from: Cash Machine }]
    shut: A card on the door says NO CREDIT, NO SEAGULLS.
    ending: You come out with a lettuce, a magazine and some firelighters, and are home before you remember.
