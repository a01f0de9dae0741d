# What is found in a generated world.
chests:
  - the biscuit tin
  - the jam jar
  - the school trunk
  - the honesty box
  - the child-proof bottle
  - the time capsule
  - the tackle box
  - the tuba case
  - the suggestion box
  - the easy-open packet
  - the tea caddy
  - the coal bunker

# The question, then every answer that is accepted. No answer may appear anywhere else in these files.
puzzles:
  - [
      'A signwriter has painted NO UNNESESSARY SIGNS. “Leave off the UN,” he says, “and spell me the rest of that word properly.”',
      necessary,
    ]
  - [
      "A drummer is writing home. “RITHUM,” she says. “The thing I've got. It has six letters, and I'm told that none is a vowel. Spell it?”",
      rhythm,
    ]
  - [
      "Nine people stand in a line behind a sign saying KYOO HERE. “It's one letter, with four more waiting behind it,” says the last. “How is it spelt?”",
      queue,
    ]
  - [
      "A greengrocer's board offers BROCKERLY. “Spell it right,” he says, “and I'll throw in an apostrophe.”",
      broccoli,
    ]
  - [
      'A sailor, far inland, is advertising a YOT. “Five letters, and two of them do no work at all, like my crew. Spell it.”',
      yacht,
    ]
  - [
      'A man in a dressing gown asks: “I have one by the bath. The more it dries, the wetter it gets, and it is always on the floor. What is it?”',
      towel,
    ]
  - [
      'A sphinx on a walking holiday asks: “What has eighty-eight keys and still has to be got in through the window?”',
      piano,
      grand piano,
    ]
  - [
      "A small child blocks the way. “What follows you all day, copies everything you do, and clears off when it gets cloudy? It isn't me.”",
      shadow,
      my shadow,
      your shadow,
    ]
  - [
      'A postman asks: “What goes up when the rain comes down, and is then left on a train?”',
      umbrella,
      brolly,
    ]
  - [
      'A bald philosopher asks: “What has teeth, never eats, and was a thoughtless thing to give me for my birthday?”',
      comb,
    ]
  - [
      'A monk who is between vows asks: “I get shorter the longer I work, I weep the whole time, and on birthdays people spit on me. What am I?”',
      candle,
      birthday candle,
    ]
  - [
      'A farmer asks: “I have eyes and cannot see, a jacket and nowhere to go, and I end up being mashed. No, not me. What is it?”',
      potato,
      spud,
    ]
  - [
      'A tinker asks: “What has a spout and a lid, sings when it is in hot water, and never does it while you watch?”',
      kettle,
    ]

# The sword's new word, what it adds to, and how it came about.
prizes:
  - [
      Gleaming,
      damage,
      'You get a tin of polish, and can now see your face in the sword. It is a mixed blessing.',
    ]
  - [
      Stubborn,
      damage,
      'You get a hair from a mule. The sword will no longer take no for an answer.',
    ]
  - [Pointed, damage, 'You get a pencil sharpener. So that is what the end is for.']
  - [Sarcastic, damage, 'The sword develops a cutting tone. Oh, well done, it says.']
  - [Mustard, damage, "You get a small pot of the English kind. The blade's eyes water."]
  - [Rusty, damage, 'You get some rust. It is no sharper, but people worry more afterwards.']
  - [Serrated, damage, 'The sword gets teeth, and is up all night with them.']
  - [Nettled, damage, 'You wrap the blade in nettles. There is not a dock leaf for miles.']
  - [Overdue, damage, 'The sword gets a final reminder, and means to pass it on.']
  - [
      Left-Handed,
      damage,
      'You find the instructions. You have been holding it the wrong way round.',
    ]
  - [Thundering, damage, 'You get a small storm in a teacup, and pour it over the hilt.']
  - [Vinegary, damage, 'You get a sachet. It takes ten minutes to open, and finds every paper cut.']
  - [Whistling, damage, 'The sword learns one tune. Creatures will do anything to make it stop.']
  - [Baronial, damage, 'The sword inherits a title, and starts cutting people dead.']
  - [Peppery, damage, 'A waiter appears with an enormous grinder. You forget to say when.']
  - [Indignant, damage, 'The sword reads the local paper.']
  - [Artisanal, damage, 'The sword is exactly the same, but now it costs them more.']
  - [Prickly, damage, 'You get a sprig of holly, and tape it on.']
  - [Unsolicited, damage, 'The sword begins to give people advice.']
  - [
      Athletic,
      damage,
      'The sword takes up running people through, and will not stop talking about it.',
    ]
  - [Hearty, health, 'You get a breakfast with its own postcode.']
  - [Buttered, health, 'You get a crumpet. The sword will now always land on the same side.']
  - [Organic, health, 'You get some mud with a carrot in it.']
  - [Bracing, health, 'You get a jar of sea air. It takes the skin off, and you feel marvellous.']
  - [Well-Rested, health, 'You get forty winks, in a presentation box.']
  - [Pickled, health, 'You get an onion that will outlive you, and some of its attitude.']
  - [
      Milky,
      health,
      'You get a cup of tea with two sugars. There is nothing that it cannot reattach.',
    ]
  - [Fortified, health, 'You get eight vitamins, and iron, which the sword takes personally.']
  - [Cheerful, health, 'You get a nice letter from an aunt, with a coin taped inside.']
  - [Herbal, health, 'You get a remedy. It tastes so bad that you resolve never to be hurt again.']
  - [Toasted, health, 'You get a teacake, and a bit of a sit-down.']
  - [
      Minty,
      health,
      'You get a slab of mint cake. People have gone up mountains to get away from it.',
    ]
  - [
      Jammy,
      health,
      'You get a scone, and put the things on it in an order that will lose you friends.',
    ]
  - [Wholesome, health, 'You get an apple. In the distance, a doctor turns back.']
  - [Soupy, health, 'You get a flask. It was once tea and once oxtail, and remembers both.']
  - [Knitted, armour, 'You get a cardigan. It has room for you to grow into, and a friend.']
  - [Quilted, armour, 'You get a tea cosy. There is a hole for each ear.']
  - [Tweedy, armour, 'You get a jacket that has already stopped two wars and a moth.']
  - [Laminated, armour, 'You are now wipe-clean.']
  - [Galvanised, armour, 'You get a bucket. You cannot see much, but you feel very safe.']
  - [
      Crusty,
      armour,
      'You get the lid of a pie from a station buffet. Nothing has ever got through it.',
    ]
  - [Lucky, luck, 'You get a horseshoe. Somewhere, a horse is having a dreadful day.']
  - [Oily, luck, 'The sword learns to pay compliments to locks.']
  - [Nosy, luck, "You get a hairpin, and a sudden interest in other people's business."]
