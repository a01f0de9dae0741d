# yaml-language-server: $schema=../schemas/raid.schema.json
emberhall: raid
title: The Mill
story: Something has moved into the mill, and it has brought a friend to do the lifting.

classes:
  - { name: Baker, hp: 80, mana: 40, cap: 25 }

party:
  - { name: Wren, class: Warrior, defense: 10 }
  - { name: Pia, class: Priest, heal: 12 }
  - { name: Crust, class: Baker, attack: 25 }

bosses:
  - { name: Weevil, hp: 200, attack: 18, multi_attack: 4 }
  - { name: Mouse, hp: 50, heal: 10, mana: 50 }

boss_script:
  - { name: Weevil, verb: attack }
  - { name: Weevil, verb: attack, whom: all }
  - { name: Mouse, verb: heal, whom: Weevil }

player_script:
  - { name: Wren, verb: defend, whom: Weevil }
  - { name: Pia, verb: heal, whom: Wren }
  - { name: Crust, verb: attack, whom: Weevil }
  - { name: Crust, verb: attack, whom: Mouse }
