# yaml-language-server: $schema=../schemas/dungeon.schema.json
emberhall: dungeon
title: The Attic

hero: { hp: 24, focus: 3, pack: [swat] }

items:
  - { id: swat, kind: skill, name: Swat, focus: 2, does: { stun: true, strike: 1 } }
  - { id: mothballs, kind: relic, name: Mothballs, triggers: [{ when: defend, poison: 2 }] }
  - { id: racket, kind: relic, name: Old racket, bends: [bestAttack] }
  - { id: dumbbell, kind: training, name: Dumbbell, ap: 1 }

pools:
  - { id: trunk, name: heirloom, items: [mothballs, racket, dumbbell] }

monsters:
  - { id: bat, name: Bat, art: bat, hp: 10, ap: 2, dp: 1, pattern: [grab, wait] }
  - { id: moth, name: Great Moth, hp: 22, ap: 2, dp: 1, fury: 1, pattern: [jeer, smash, wait] }

endings:
  - { id: down, outcome: won, title: The decorations }
  - { id: later, outcome: drawn, title: Next year }

dungeons:
  - name: Under the roof
    charted: true
    rooms:
      - id: hatch
        sign: stairs
        map: [0, 1]
        text: The decorations are at the far end. They always are.
        choices:
          - { label: Go by the rafters, goto: rafters }
          - { label: Go by the tank, goto: tank }

      - id: rafters
        sign: elite
        map: [1, 0]
        text: Something is hanging over a trunk.
        fight: { monster: bat, win: { pick: trunk }, flee: { hp: -1 } }
        choices:
          - { label: Crawl on, goto: eaves }

      - id: tank
        sign: event
        map: [1, 2]
        text: Something glints at the bottom of the water tank.
        choices:
          - { label: Grope for it, hp: -2, add: { gropes: 1 }, if: { atLeast: { hp: 3 } } }
          - { label: Pull it out, once: true, find: trunk, if: { atLeast: { gropes: 2 } } }
          - { label: Crawl on, goto: eaves }

      - id: eaves
        sign: boss
        map: [2, 1]
        text: It has eaten the tinsel, and it glitters.
        fight: { monster: moth, win: { end: down }, lose: { end: later } }
