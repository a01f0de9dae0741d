emberhall: dungeon
title: My Story
markup: true

items:
  - { id: Key, name: Key, art: key, kind: key }

endings:
  - { id: Home, title: Home, outcome: won, text: Somebody has left the kettle on for you. }

dungeons:
  - name: Chapter one
    rooms:
      - id: Doorstep
        name: Doorstep
        art: door
        text: It is raining, and the door is locked. The flowerpot is trying not to catch your eye.
        choices:
          - label: Look under the flowerpot
            give: Key
            once: true
          - label: Knock
            say: It is your own house, and you are out.
          - label: Go in
            if: { has: Key }
            locked: It is locked.
            end: Home
