# yaml-language-server: $schema=../schemas/dungeon.schema.json
emberhall: dungeon
title: The Cellar

levels:
  - { xp: 5, hp: 3, ap: 1 }

items:
  - { id: key, kind: key, name: Hatch key }
  - { id: cider, kind: potion, name: Cider, hp: 6 }

monsters:
  - { id: rat, name: Fat Rat, art: rat, hp: 6, ap: 2, dp: 1, gp: 3, xp: 5, pattern: [wait, smash] }

endings:
  - { id: out, outcome: won, title: Fresh air, text: You never did find the jam. }
  - { id: flat, outcome: lost, title: Barrelled }

dungeons:
  - name: Under the inn
    rooms:
      - id: steps
        name: Cellar steps
        art: stairs
        text: The hatch slams above you, {hero}. Something squeaks behind the barrels.
        choices:
          - { label: Take a bottle, once: true, give: cider }
          - { label: Look behind the barrels, goto: nest }
          - { label: Unlock the hatch, if: { has: key }, end: out }

      - id: nest
        art: barrels
        text: A rat is sitting on a key.
        fight: { monster: rat, win: { give: key, goto: rack } }

      - id: rack
        text: The rack gives way, and a barrel rolls at you!
        timer: { seconds: 6, late: { say: It clips your knee., hp: -3, goto: steps } }
        choices:
          - { label: Step aside, goto: steps }
          - { label: Catch it, end: flat }
