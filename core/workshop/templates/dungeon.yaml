emberhall: dungeon
title: My Dungeon
markup: true

items:
  - { id: Tonic, name: Tonic, kind: potion, hp: 6 }

monsters:
  - { id: Goblin, name: Goblin, art: goblin, hp: 6, ap: 2, dp: 1, gp: 10 }

endings:
  - { id: Daylight, title: Daylight, outcome: won, text: You climb out into the morning. }

dungeons:
  - name: Under the hill
    rooms:
      - id: Gate
        name: Gate
        art: gate
        text: The gate stands open, {hero}. Somebody has left a bottle on the step.
        choices:
          - label: Take the bottle
            give: Tonic
            once: true
          - label: Go in
            goto: Guardroom

      - id: Guardroom
        name: Guardroom
        art: barrels
        text: A goblin looks up from his supper.
        again: The supper is getting cold.
        fight:
          monster: Goblin
        choices:
          - label: Climb the stairs
            end: Daylight
