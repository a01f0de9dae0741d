# The words of a generated expedition. The fine ones are for insulted jokers and the quest's own creatures.
plain:
  - { word: Sharpish, damage: 2, text: 'You get a whetstone. It is really more of a damp one.' }
  - {
      word: Blunt,
      damage: 1,
      charge: 2,
      text: The sword starts saying what everybody else was thinking.,
    }
  - { word: Headlong, charge: 5, text: 'You get a running start, still in its box.' }
  - { word: Reliable, aim: 5, text: The sword gets a full service history and one careful owner. }
  - {
      word: Punctual,
      first: 9,
      text: 'The sword now arrives ten minutes early, and starts without you.',
    }
  - { word: Pushy, first: 5, damage: 1, text: The sword says that it only has the one item. }
  - {
      word: Reheated,
      poison: 2,
      text: 'You get some rice from Sunday, and spread it on the blade.',
    }
  - {
      word: Gossipy,
      poison: 1,
      damage: 1,
      text: 'The sword would never say a word against anybody, but.',
    }
  - { word: Snide, riposte: 14, text: 'The sword learns to say “No offence”, just afterwards.' }
  - {
      word: Defensive,
      riposte: 6,
      health: 6,
      text: The sword would like to know what you meant by that.,
    }
  - {
      word: Padded,
      armour: 1,
      health: 2,
      text: 'You get an expenses claim, and wear it under your shirt.',
    }
  - {
      word: Waxed,
      armour: 1,
      thrown: 3,
      text: You get a jacket that can stand up by itself and smells of spaniel.,
    }
  - { word: Stout, health: 12, text: 'You get a pint of something black, with a knife and fork.' }
  - {
      word: Thermal,
      health: 7,
      rest: 2,
      text: You get a vest. Your mother feels a sudden peace and cannot say why.,
    }
  - {
      word: Medicinal,
      mend: 4,
      text: You get a small flask. It is purely for after fights and before them.,
    }
  - {
      word: Smug,
      mend: 2,
      damage: 1,
      text: 'The sword does not like to say that it told you so. It loves to.',
    }
  - { word: Stewed, rest: 5, text: You get a pot of tea that a mouse could walk across. }
  - {
      word: Reclining,
      rest: 3,
      mend: 2,
      text: 'You find a lever on the side of the sword, and a bit comes out for your feet.',
    }
  - { word: Early, daylight: 5, text: You get a worm. It is not much of an incentive. }
  - { word: Brisk, daylight: 3, damage: 1, text: The sword used to be a district nurse. }
  - {
      word: Light-Fingered,
      luck: 45,
      damage: 1,
      text: 'You get a set of lockpicks. You do not remember being given them.',
    }
  - {
      word: Skeleton,
      luck: 35,
      first: 4,
      text: 'You get a key that opens any cupboard, and you see why it is called that.',
    }
  - {
      word: Suet,
      filling: 13,
      health: 3,
      text: 'You get a pudding. It is less a food than a decision.',
    }
  - {
      word: Battered,
      filling: 8,
      first: 6,
      text: The sword is dipped and fried. You are asked if you want scraps.,
    }
  - { word: Unprintable, thrown: 16, text: You learn what the plumber said. }
  - {
      word: Parting,
      thrown: 8,
      damage: 1,
      text: 'You think of what you should have said, and for once it is in time.',
    }
  - {
      word: Seedy,
      charms: bird,
      health: 3,
      text: You get a fat ball on a string. Birds begin to think that they have misjudged you.,
    }
  - {
      word: Feline,
      hunts: bird,
      first: 3,
      text: The sword sits at the window and makes a noise with its teeth.,
    }
  - {
      word: Scratchy,
      charms: beast,
      text: "The sword finds the place behind the ears, and somebody's leg starts going.",
    }
  - { word: Tally-Ho, hunts: beast, text: The sword gets a red coat and loses its chin. }
  - {
      word: Sugary,
      charms: bug,
      health: 5,
      text: You get a jam sandwich. Everything with six legs would like to be friends.,
    }
  - {
      word: Rolled-Up,
      hunts: bug,
      damage: 1,
      text: You get the Sunday paper. It is the first time that the property section has been of use.,
    }
  - {
      word: Breaded,
      charms: swimmer,
      filling: 8,
      text: 'You get a bag of crusts. You are very big, suddenly, in ponds.',
    }
  - {
      word: Tartare,
      hunts: swimmer,
      damage: 1,
      text: You get a sachet and a wedge of lemon. A shudder goes through the waterways.,
    }
  - {
      word: Triplicate,
      charms: official,
      damage: 1,
      text: 'You get the right form. Nobody has ever had the right form.',
    }
  - {
      word: Litigious,
      hunts: official,
      riposte: 4,
      text: The sword has been injured in an accident that was not its fault.,
    }
  - {
      word: Tin-Opening,
      foils: armoured,
      damage: 1,
      text: The sword gets the attachment that nobody could identify.,
    }
  - {
      word: Telescopic,
      foils: airborne,
      charge: 3,
      text: 'The sword extends to eleven feet, and will also do gutters.',
    }
  - {
      word: Oven-Gloved,
      foils: prickly,
      armour: 1,
      text: 'You get the kind that are joined together, which limits your gestures.',
    }
  - { word: Soothing, foils: furious, mend: 3, text: The sword learns the shipping forecast. }
  - {
      word: Suspicious,
      foils: sly,
      riposte: 7,
      text: The sword would like to see some identification.,
    }
  - {
      word: Caffeinated,
      foils: quick,
      first: 6,
      text: The sword has had four. It is fine. It has never felt better. Who said that?,
    }
  - {
      word: Personal,
      foils: thick-skinned,
      thrown: 8,
      first: 4,
      text: The sword has been talking to their mothers.,
    }
  - { word: Tactless, hunts: touchy, damage: 1, text: The sword asks when it is due. }
fine:
  - { word: Scathing, damage: 3, text: The sword takes up reviewing. }
  - {
      word: Trenchant,
      damage: 2,
      aim: 3,
      text: 'You look it up. It means what a sword is, so now it is twice.',
    }
  - { word: Venomous, poison: 4, text: The sword joins a village committee. }
  - { word: Withering, poison: 2, riposte: 7, text: The sword spends a weekend with a dowager. }
  - {
      word: Pre-Emptive,
      first: 15,
      text: The sword has already got its own back for what they were going to do.,
    }
  - { word: Unerring, aim: 6, text: The sword does the crossword in pen. }
  - {
      word: Runaway,
      charge: 8,
      text: 'You get the brakes off a milk float. That is to say, you get them off.',
    }
  - {
      word: Cavalier,
      charge: 5,
      damage: 1,
      text: 'The sword gets a feather, and stops reading the small print.',
    }
  - {
      word: Devastating,
      riposte: 16,
      text: 'The sword learns to say “Bless”, with its head on one side.',
    }
  - {
      word: Cast-Iron,
      armour: 1,
      health: 9,
      text: You get an alibi. It is a little tight under the arms.,
    }
  - { word: Tenured, armour: 2, text: 'Nothing can touch you now, whatever you do or do not do.' }
  - {
      word: Strapping,
      health: 13,
      damage: 1,
      text: An aunt tells you how you have grown. She is not to be contradicted.,
    }
  - {
      word: Convalescent,
      mend: 6,
      text: You get some grapes. The person who brought them has left you four.,
    }
  - {
      word: Midsummer,
      daylight: 6,
      damage: 1,
      text: 'The clocks go forward, or back. Whichever is the good one.',
    }
  - {
      word: Matronly,
      rest: 3,
      mend: 2,
      armour: 1,
      text: The sword will have none of that nonsense.,
    }
  - {
      word: Unanswerable,
      thrown: 12,
      damage: 2,
      text: 'You get “Because I said so”, from a mother who has finished with it.',
    }
  - {
      word: Heirloom,
      damage: 2,
      health: 5,
      text: 'An expert turns the sword over, and asks if you have it insured.',
    }
  - {
      word: Swiss,
      damage: 2,
      luck: 30,
      foils: armoured,
      text: The sword now has nineteen blades. You break a nail on all of them.,
    }
  - { word: Magpie, damage: 2, hunts: bird, text: The sword salutes. It is one for sorrow. }
  - {
      word: Keith's,
      damage: 1,
      armour: 1,
      rest: 1,
      text: 'There is a name tape sewn into the hilt. It has been there all along.',
    }
