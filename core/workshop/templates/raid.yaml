emberhall: raid
title: My Raid
markup: true
story: An ogre has sat down in the road, and the road is needed.

party:
  - { name: Bram, class: Warrior, defense: 10, attack: 10 }
  - { name: Isolde, class: Priest, heal: 20 }
  - { name: Finch, class: Rogue, attack: 20 }

bosses:
  - { name: Ogre, hp: 200, attack: 30, multi_attack: 6 }

boss_script:
  - { name: Ogre, verb: attack }
  - { name: Ogre, verb: attack, whom: all }
