emberhall: world
title: The Long Tuesday
intro: >-
  It has been Tuesday in Much Dithering for six weeks. The cockerel who crows in each new day has
  been locked up on the hill by the chairman of the parish council, whose term of office ends on
  Wednesday. Somebody ought to do something. You were nearest the sword.

rooms:
  # The village

  - name: Village Green
    type: path
    row: 4
    column: 3
    picture: village
    description: >-
      It is ten past four, as usual. The Tuesday Trifle Club has now met forty-two times running,
      and its members have begun leaving the results on strangers. A sheep called Keith watches
      you set off. He is not coming.

  - name: Bus Stop
    type: joker
    row: 5
    column: 3
    picture: bus-stop
    description: The bus runs on Wednesdays. The queue has elected a leader and planted beans.
    joke: >-
      “I moved house last week,” says a snail near the front. “Four feet. I tell you, never again.”
    pleased: You laugh. In due course, so does the snail.
    insult: You tell the snail to get to the point. Its eyes narrow, one and then the other.
    stakes: enhancement
    creature:
      name: the snail
      picture: snail
      health: 34
      damage: 3
      attacks:
        - lands a blow that it began on Monday
        - charges, and you get cramp waiting
        - drops its house on your foot
      loses: The snail storms off. It is going to be awkward for the next hour or so.
      wins: You have been outmanoeuvred by a snail. The queue makes a note.
    prize: { word: Unhurried, armour: 1, text: It leaves you its spare room to wear on one elbow. }

  - name: Lost Property
    type: chest
    row: 5
    column: 2
    walls: [north]
    picture: hut
    description: >-
      A shed containing nineteen left gloves, a tuba, and the previous attendant, whom nobody has
      come forward to claim.
    chest: the box marked MISC
    chance: 45
    prize:
      {
        word: Gleaming,
        damage: 3,
        text: 'Inside is a tin of polish. So that is what colour it was.',
      }

  - name: Churchyard
    type: puzzle
    row: 5
    column: 4
    picture: church
    description: >-
      The vicar has not had a Sunday in six weeks, and has never looked better. He is doing the
      crossword on a tomb.
    question: >-
      “Settle something for me. The Trifle Club makes seven trifles a meeting. Nobody has ever eaten
      one. How many are at large after forty-two meetings?”
    answer: [294, two hundred and ninety-four, two hundred and ninety four]
    prize:
      {
        word: Righteous,
        armour: 1,
        text: '“Dear God,” says the vicar, and it counts as a blessing.',
      }

  - name: Duck Pond
    type: joker
    row: 4
    column: 4
    walls: [north, east]
    picture: pond
    description: >-
      A notice says DEEP WATER, BY ORDER. It comes about halfway up the duck.
    joke: >-
      “Every time my husband sees me he shouts my name,” says the duck, “and the whole village hits
      the floor.”
    pleased: You laugh. “That's nothing,” she says. “His cousin's a grouse. Never hear the end of it.”
    hint: >-
      “Leave the swan on the bridge until your sword has five or six words to its name. Go west and
      get some. And knock at the top of the hill if you can: they'll tell you what they want.”
    reveals: The Top of the Morning
    insult: You say you prefer her with orange. The pond goes very quiet.
    stakes: enhancement
    creature:
      name: the duck
      picture: duck
      health: 40
      damage: 5
      attacks:
        [
          presents her bill,
          goes for the ankles,
          shouts her name and then kicks you while you are down,
        ]
      loses: The duck says it is all water off her back, and goes behind a reed to scream.
      wins: The last thing you see is the underside of a duck.
    prize: { word: Waterproof, health: 6, text: Some of the duck has rubbed off. }

  - name: The Bins
    type: fight
    row: 4
    column: 2
    walls: [north]
    picture: bins
    description: >-
      Everyone puts their bins out on Tuesday. They are collected on Wednesday. The heap now has
      foothills, and a monarch.
    stakes: enhancement
    creature:
      name: the Rat King
      picture: rat
      health: 26
      damage: 2
      attacks:
        [
          knights you with a fish bone,
          throws the recycling unsorted,
          bites you by royal appointment,
        ]
      loses: The Rat King abdicates, to spend more time with his nine hundred children.
      wins: You are put out with the rest, and the lid is closed.
    prize:
      {
        word: Pungent,
        damage: 2,
        text: 'The sword has been in the heap. It now arrives a little before you do.',
      }

  - name: The Signpost
    type: path
    row: 3
    column: 3
    picture: signpost
    description: >-
      North, THE HILL. West, THE FARM. East, DON'T. Keith is here, chewing. You did not see him
      pass you.

  # The farm

  - name: Allotments
    type: puzzle
    row: 3
    column: 2
    picture: vegetables
    description: >-
      Mrs Dibble is painting labels for the show. She was disqualified last year over a “kolly flour”
      and is taking no chances.
    question: >-
      “Pink stalks, goes in a crumble. I've put ROOBARB and it's looking at me funny. How's it
      spelt?”
    answer: rhubarb
    prize:
      {
        word: Hearty,
        health: 10,
        text: "“What's the H for?” she says. “Well, you have it.” It turns out to be for Hearty.",
      }

  - name: Muddy Lane
    type: path
    row: 3
    column: 1
    picture: tractor
    description: >-
      The mud here takes one boot from every traveller and gives them somebody else's. You come out
      a size larger, and slightly in credit.

  - name: Orchard
    type: fight
    row: 4
    column: 1
    picture: orchard
    description: >-
      The windfalls have been fermenting for six weeks. One wasp has had all of them, and would like
      to know what you are looking at.
    stakes: enhancement
    creature:
      name: the wasp
      picture: bee
      health: 42
      damage: 5
      extra: 8
      attacks:
        [
          stings the middle one of you,
          calls you his best mate and stings you,
          falls on you point first,
        ]
      loses: The wasp's friends arrive and tell him to leave it, you're not worth it.
      wins: You swell up until you are, technically, a landmark.
    prize:
      {
        word: Stinging,
        damage: 3,
        text: He has left his sting behind. He will be wanting that in the morning.,
      }

  - name: Cider Barn
    type: chest
    row: 4
    column: 0
    walls: [north]
    picture: barn
    description: >-
      The farm makes two ciders, Old Peculiar Feeling and Where Are My Trousers. The second is kept
      under lock and key, by request of the first.
    chest: the cask
    chance: 25
    prize:
      {
        word: Tipsy,
        health: 10,
        text: 'You only dip the sword in. It comes out feeling no pain, and nor do you.',
      }

  - name: Turnip Field
    type: joker
    row: 3
    column: 0
    walls: [north]
    picture: wheat
    description: Eleven crows are sitting on the scarecrow. One of them is having its post sent there.
    joke: >-
      “I went for a promotion,” says the scarecrow. “They asked where I saw myself in five years.” He
      lets you look at the pole. “I got it.”
    pleased: You laugh. He is so moved that some of him blows away.
    insult: You tell him that you have seen scarier cushions. He gets down off the pole. He could always do that.
    stakes: enhancement
    creature:
      name: the scarecrow
      picture: scarecrow
      health: 60
      damage: 8
      extra: 6
      attacks: [turns round with his arms out, throws a crow, hits you with the last straw]
      loses: You have knocked the stuffing out of him. He asks you to put it back in the same order.
      wins: When the farmer comes by, there is a new scarecrow. It takes you an hour to get down.
    prize:
      {
        word: Alarming,
        damage: 4,
        text: 'He hands over his scariness, which is still in the wrapper.',
      }

  - name: Five-Bar Gate
    type: path
    row: 2
    column: 1
    picture: fence
    description: >-
      A notice says BEWARE OF THE BULL. It is at the top of a tall tree, along with the man who was
      sent to put it on the gate. Keith is in the field to the west, in no hurry at all.

  - name: Buttercup's Field
    type: fight
    row: 2
    column: 0
    picture: meadow
    description: >-
      The bull is called Buttercup. He has been told so every day of his life, and it has made him
      what he is.
    stakes: game
    creature:
      name: Buttercup
      picture: bull
      health: 130
      damage: 14
      extra: 10
      attacks: [arrives, shows you the field from above, goes back for the bit he missed]
      loses: >-
        Buttercup sits down. You ask what he would like to be called, which nobody ever has. It is
        Nigel.
      wins: The man in the tree moves along a bit to make room for you.
    prize:
      {
        word: Bullish,
        damage: 8,
        text: Nigel gives you the ring from his nose. It is not that kind of ring.,
      }

  - name: Abandoned Picnic
    type: chest
    row: 1
    column: 0
    picture: flowers
    description: >-
      A rug, four plates, and four sets of footprints, very far apart. They have left the hamper and
      taken nothing but the opportunity.
    chest: the hamper
    chance: 20
    prize: { word: Well-Fed, health: 15, text: 'Under three trifles, you find a pork pie.' }

  - name: Hedge Maze
    type: puzzle
    row: 2
    column: 2
    walls: [north]
    picture: maze
    description: >-
      The council could afford only one hedge. You go round it. On the far side, the attendant
      congratulates you and says there is a tie-break.
    question: >-
      “It's always on its way and it's never once turned up. Everyone says they'll fix the gutter
      then. It starts with a T, and for once I don't mean Tuesday. What is it?”
    answer: tomorrow
    prize:
      {
        word: Lucky,
        luck: 25,
        text: 'First prize is a four-leaf clover. Only one of the leaves is stapled on.',
      }

  # Over the river

  - name: Toll Bridge
    type: fight
    row: 3
    column: 4
    picture: bridge
    description: >-
      The council's treasurer collects the toll in person. You have heard that a swan can break a
      man's arm. This one has a price list.
    stakes: game
    creature:
      name: the Treasurer
      picture: swan
      health: 62
      damage: 9
      extra: 6
      attacks: [makes a deduction, adds interest, audits you in the ribs]
      loses: The Treasurer reviews the figures, finds that she is underwater, and votes for Wednesday.
      wins: You are written off.
    prize: { word: Taxing, damage: 4, text: She gives you a receipt with a very sharp edge. }

  - name: Water Mill
    type: puzzle
    row: 3
    column: 5
    picture: mill
    description: >-
      The miller has been meaning to retire on Friday for some time. He has gone a bit philosophical,
      and white all over.
    question: >-
      “My only colleague has a bed and a mouth, runs all day, and keeps two banks. Never bought me a
      drink. Who is it?”
    answer: [river, stream]
    prize:
      {
        word: Wholemeal,
        health: 10,
        text: 'He gives you a loaf. It is good for you, and tastes it.',
      }

  - name: Reed Beds
    type: joker
    row: 4
    column: 5
    picture: reeds
    description: A frog sits on a lily pad, in a very small crown that he says came with the house.
    joke: >-
      “A princess kissed me once,” says the frog. “Turned me into a prince. Eleven years of opening
      leisure centres. Have you any idea how hard it is to find a witch?”
    pleased: You laugh. He asks whether you have come far, and apologises. It's habit.
    insult: You call him Your Royal Dampness. He takes off the crown and gives it to a newt to hold.
    stakes: enhancement
    creature:
      name: the frog
      picture: frog
      health: 84
      damage: 10
      extra: 8
      attacks: [declares you open, gives you a tongue-lashing, waves at you from very close up]
      loses: The frog croaks, but only in the ordinary way.
      wins: He unveils a small plaque on the spot where you fell.
    prize:
      {
        word: Royal,
        damage: 4,
        text: 'He dubs the sword. It has always wondered what that was like.',
      }

  - name: Boathouse
    type: chest
    row: 4
    column: 6
    picture: boat
    description: >-
      A man with a megaphone is calling in a couple who hired a boat for the afternoon, six weeks
      ago. They are growing cress. They have him on the wording.
    chest: the locker
    chance: 30
    prize: { word: Buoyant, health: 6, luck: 10, text: The sword now has water wings. }

  - name: Dithering Falls
    type: path
    row: 3
    column: 6
    picture: waterfall
    description: >-
      The water comes to the edge, thinks about it, goes back for its coat, and eventually falls
      eleven inches. Keith is on a rock in the middle. He is completely dry.

  - name: Committee Wood
    type: path
    row: 2
    column: 5
    picture: wood
    description: >-
      The trees were to have shed their leaves by now, but it has been referred to a branch
      meeting.

  - name: The Sett
    type: fight
    row: 2
    column: 6
    picture: cave
    description: >-
      The council's secretary takes the minutes. He has taken sixty thousand of them since Tuesday
      began, and he is not giving any back.
    stakes: enhancement
    creature:
      name: the Secretary
      picture: badger
      health: 92
      damage: 12
      extra: 6
      attacks:
        [
          strikes you from the record,
          raises a point of order and hits you with it,
          puts it to you in black and white,
        ]
      loses: The Secretary records that there was a frank exchange of views, and votes for Wednesday.
      wins: You are filed under Any Other Business.
    prize:
      {
        word: Official,
        armour: 2,
        text: He stamps you in triplicate. It forms quite a thick crust.,
      }

  - name: Owl's Oak
    type: joker
    row: 1
    column: 5
    picture: oak
    description: The owl is known throughout the parish for his wisdom, because he has told it.
    joke: >-
      “Two mice walk into a barn,” says the owl. You wait for the rest. He picks something out of
      his beak. “Fewer, now,” he says.
    pleased: You laugh. He explains why it was funny, and you stop.
    hint: >-
      “The chairman is no ordinary goose. I should want forty damage and ninety health, myself. The
      bull has something that would help, if there is fewer of him than of you. Less. Oh no.”
    reveals: Abandoned Picnic
    insult: You say that you could care less, irregardless. He comes off the branch like a thrown dictionary.
    stakes: enhancement
    creature:
      name: the owl
      picture: owl
      health: 110
      damage: 13
      extra: 8
      attacks: [corrects your grip, splits your infinitive, brings you to a full stop]
      loses: “You beat me good,” whispers the owl, a broken bird.
      wins: “You lay down,” says the owl, “and now you lie there. Note the difference.”
    prize:
      {
        word: Pedantic,
        damage: 5,
        text: 'The sword now has a finer point than is strictly necessary.',
      }

  # The hill

  - name: Foot of the Hill
    type: path
    row: 2
    column: 3
    picture: hills
    description: >-
      A notice says THERE IS NOTHING UP HERE, BY ORDER. A newer one says ESPECIALLY NOT A COCKEREL.

  - name: The Zigzag
    type: fight
    row: 1
    column: 3
    picture: mountain
    description: >-
      The path is one goat wide, and has a goat in it. She has eaten the map, the handrail and the
      notice about the goat.
    stakes: enhancement
    creature:
      name: the goat
      picture: goat
      health: 88
      damage: 11
      extra: 8
      attacks: [butts in, eats your sleeve with you still in it, declines to budge at some speed]
      loses: The goat moves four inches to the left, and wants it known that she was going to anyway.
      wins: You take the direct route down. It has no zigs in it at all.
    prize:
      {
        word: Stubborn,
        damage: 5,
        text: The sword has learned something from her. It refuses to say what.,
      }

  - name: Standing Stones
    type: puzzle
    row: 1
    column: 2
    picture: stones
    description: >-
      An ancient calendar, accurate to the day. A druid has been hitting it since the first Tuesday,
      and has tried taking a stone out and putting it back in again.
    question: >-
      “It might be the label that's jamming it,” he says. “Second month of the year. I've carved
      FEBYOURY. Go on, then, how would you spell it?”
    answer: february
    prize:
      {
        word: Prehistoric,
        armour: 1,
        health: 5,
        text: '“Two Rs? Who has been saying the first one?” He gives you the stone that he spoiled.',
      }

  - name: Scenic Viewpoint
    type: path
    row: 1
    column: 4
    picture: bench
    description: >-
      A bench, in memory of Maud Pratt, who hated this view and everyone in it. Keith has the good
      end. To the north, something behind a gate is clearing its throat.

  - name: Extraordinary Meeting
    type: fight
    row: 0
    column: 3
    picture: tent
    description: >-
      Councillor Gander sits at a trestle table, in a chain of office that goes round his neck eleven
      times. “Any objections?” he says to the empty hillside, as he has every hour for six weeks.
      You put up your hand.
    stakes: game
    creature:
      name: the Chairman
      picture: goose
      health: 175
      damage: 17
      extra: 10
      attacks:
        [
          rules you out of order,
          brings down the gavel,
          addresses you through the chair,
          honks without prejudice,
        ]
      loses: >-
        The Chairman stands down, from a height of about four feet. “I never even liked Tuesdays,” he
        says. “I just liked the chain.”
      wins: The motion is carried, and so are you.
    prize: { word: Unanimous, damage: 1, text: 'You take the chain, and the key on the end of it.' }

  - name: The Top of the Morning
    type: goal
    row: 0
    column: 4
    picture: sunrise
    description: >-
      The highest point in the parish. Behind a gate with three padlocks is a hen house, and in it a
      cockerel who has been holding something in for six weeks.
    challenges: 5
    beaten: [Toll Bridge, The Sett, Extraordinary Meeting]
    shut: >-
      “It needs a vote of the full council,” says the cockerel, through his teeth, which he has grown
      for the purpose. “And a show of public feeling. Do hurry.”
    ending: >-
      The cockerel walks to the edge, shakes out his feathers and lets go. The sun sets and rises
      forty-two times, like someone looking for a page. Far below, a bus pulls in behind a dustcart,
      and the whole village cheers. It is Wednesday. It is raining. Keith is here, with a key of his
      own. Nobody had asked him.
