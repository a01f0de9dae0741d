# What an expedition is for. generator/shapes.ts says where each shape puts its rooms.
- id: bank-holiday
  shape: trek
  title: The Bank Holiday
  intro: It has rained on every bank holiday since 1871, and you have found out that this is somebody's job. Monday is a bank holiday. You have bought a hat.
  foes:
    - place: The Met Office | tower | There is a piece of seaweed on the door, and it is dripping with anticipation.
      name: the Forecaster
      picture: frog
      traits: [swimmer, official, sly]
      rhythm: [feint, swipe, wallop]
      entrance: A frog with a pointer says that there is a ninety per cent chance of you, clearing later.
      attacks: [moves in from the west, gives you a scattered shower, becomes severe in places]
      loses: The Forecaster says that this is very much in line with what he predicted.
      wins: You are given a name, beginning with the next letter of the alphabet.
  goals:
    - place: The Stopcock | fountain | It is at the back of the sky, behind some tins of paint.
      shut: It will not turn for just anybody. It has been painted over.
      ending: You turn it off. Monday dawns cloudless, and the whole nation gets into the car. It is still there on Wednesday, just outside Exeter.

- id: last-post
  shape: trek
  title: The Last Post
  intro: It is your aunt's birthday tomorrow, and you have had a year's warning. The card is written. The only box with a collection left today is on the other side of the county.
  foes:
    - place: The Sorting Office | factory | Everything marked FRAGILE is given special attention here, on a concrete floor.
      name: the Postmaster's dog
      picture: dog
      traits: [beast, furious]
      rhythm: [swipe, feint, wallop]
      entrance: After years of biting postmen, a dog has been promoted to management.
      attacks: [franks you, tries to fit you through a slot, folds you where it says not to]
      loses: The dog leaves a card to say that he called and you were out.
      wins: You are left in a safe place. It is the recycling.
  goals:
    - place: The Pillar Box | tower | It is red, it is upright, and it has its mouth open like an uncle after lunch.
      shut: The slot is too small for anyone who has not been through something.
      ending: The card drops in as the van draws up. You walk home through the dusk, at peace, and put your hand in your pocket, and find the cheque.

- id: end-of-the-rainbow
  shape: trek
  title: The End of the Rainbow
  intro: A rainbow has been left up since April, and is fading the curtains. Somebody will have to go to the end of it and speak to the owner.
  foes:
    - place: Indigo | flowers | Nobody has ever been sure what it is doing there. It is thought to be somebody's nephew.
      name: the leprechaun
      picture: gnome
      traits: [quick, touchy]
      rhythm: [feint, swipe, swipe, wallop]
      entrance: A small man in green says that he is from Kettering, and that if you do the voice he will not be responsible.
      attacks: [gives you Richard of York, gives battle, does not do it in vain]
      loses: He says that he will have it down by the weekend, so he will, and claps a hand over his mouth.
      wins: You come up in all seven colours, in order.
  goals:
    - place: The Crock | sunrise | The colours come down into it with a noise like a fridge.
      shut: A label says NO USER-SERVICEABLE PARTS. You do not yet look like somebody who would ignore it.
      ending: There is a switch. The sky goes a decent grey, and you look in the crock. The gold was moved into a pension in 1998, and there is a letter to say that it can go down as well as up.

- id: band
  shape: round-up
  title: Getting the Band Back Together
  intro: The Silver Band split up over musical differences, chiefly that some of them were. The concert is at sunset. The conductor says that they will come if they are asked properly, and hands you the sword.
  foes:
    - place: The Low Note | cave | You feel it in your fillings some time before you get here.
      name: the Tuba
      picture: walrus
      traits: [swimmer, thick-skinned]
      rhythm: [feint, feint, wallop]
      entrance: The Tuba has gone solo. He has been playing the same two notes for a year, and leaving gaps for the tune.
      attacks: [goes oom, goes oom again, goes pah]
      loses: The Tuba admits that it has been a bit lonely, in the gaps.
      wins: You are tipped out with the rest of the moisture.
    - place: The High Horse | hills | There is a dressing room at the top, with a star drawn on it in biro.
      name: the First Cornet
      picture: rooster
      traits: [bird, touchy]
      rhythm: [swipe, wallop, feint]
      entrance: The First Cornet will not share a stage with the Second Cornet, or a county.
      attacks: [blows his own, goes sharp, takes it from the top of your head]
      loses: The First Cornet will come, but only for the fans. She is called Maureen.
      wins: You are muted.
    - place: The Long Rest | bench | It is two hundred and twelve bars, and he has been in most of them.
      name: the Drummer
      picture: octopus
      traits: [swimmer, quick]
      rhythm: [swipe, swipe, feint]
      entrance: The Drummer had not noticed that the band had split up, and resents being interrupted.
      attacks: [comes in early, speeds up, does the fill]
      loses: The Drummer falls down a bank, followed by two drums and a cymbal. It is the best joke of the day.
      wins: You are counted out, a-one, a-two.
  goals:
    - place: The Pavilion | tent | Sixty deckchairs face an empty stage. Keith, a sheep, has a programme.
      shut: “I can't go on with just a triangle,” says the conductor. “Not again.”
      ending: They begin together and, after a tense twelve minutes, finish together. Everybody remembers now why it was so nice when they stopped. There is an encore, which nobody had done anything to deserve.

- id: pub-signs
  shape: round-up
  title: The Pub Signs
  intro: The animals have climbed down off the pub signs and gone to see the world. Nobody in the county can now give directions. They must be back on their hooks by opening time.
  foes:
    - place: The Snug | hut | It is a hollow in some bracken, with a horse brass.
      name: the Red Lion
      picture: lion
      traits: [beast, furious]
      rhythm: [swipe, feint, wallop]
      entrance: The Red Lion was painted by a man who had once had a cat described to him, and he is sensitive about it.
      attacks: [asks if you spilled his pint, takes it outside, calls time on you]
      loses: The Red Lion will go back, if somebody does something about his eyes.
      wins: You are barred.
    - place: The Beer Garden | bench | It is one table, next to the bins, and on a slope.
      name: the Mucky Duck
      picture: swan
      traits: [bird, swimmer, touchy]
      rhythm: [feint, wallop, swipe]
      entrance: She is the Black Swan. It says so in gold. She has heard what you all call her.
      attacks: [serves you, gives you a short measure, glasses you with a schooner of sherry]
      loses: The Black Swan has a wash, and turns out to have been the White Swan.
      wins: You are put on the slate.
    - place: The Lock-In | barn | The curtains are drawn, and a policeman is getting a round in.
      name: the Pig and Whistle
      picture: pig
      traits: [beast, armoured]
      rhythm: [feint, swipe, swipe, wallop]
      entrance: The Pig has swallowed the Whistle, and you can hear him getting angry.
      attacks: [toots, gives you scratchings, comes at you like the 4.15]
      loses: You slap the Pig on the back, and the partnership is restored.
      wins: You are served in a basket.
  goals:
    - place: The Blank Arms | village | The sign shows a patch of grass with a dent in it.
      shut: “I can't open,” says the landlord. “I don't know who we are.”
      ending: They are hung up as the clock strikes six. All over the county, people who have been driving about since Tuesday turn left at the Red Lion. You are stood a half.

- id: minutes
  shape: round-up
  title: Apologies for Absence
  intro: The Footpaths Committee cannot vote to abolish itself without a quorum, and its members have fled to prevent one. The caretaker wants the hall at sunset, for badminton.
  foes:
    - place: Matters Arising | hills | They have been arising for some years, and now have a snow line.
      name: the Vice-Chair
      picture: goat
      traits: [beast, official, thick-skinned]
      rhythm: [swipe, swipe, wallop]
      entrance: The Vice-Chair would like to come back on that, if he may, with his head down.
      attacks: [takes your point, takes it offline, tables you]
      loses: The Vice-Chair is happy to go with the feeling of the meeting, once he has some in his legs.
      wins: You are deferred.
    - place: The Long Grass | meadow | It is full of things that have been kicked here. You trip over a bypass.
      name: the Hon. Sec.
      picture: snake
      traits: [official, sly]
      rhythm: [feint, swipe, wallop]
      entrance: The Hon. Sec. has already written the minutes of this fight, and you were sorry.
      attacks: [circulates you, attaches herself, refers you to her previous bite]
      loses: The Hon. Sec. notes your comments.
      wins: You are signed as a true record.
    - place: Petty Cash | well | It is forty feet deep, and you need a receipt to look down it.
      name: the Auditor
      picture: beetle
      traits: [bug, official, armoured]
      rhythm: [feint, feint, wallop]
      entrance: The Auditor has been eleven pence out since 1994, and thinks that you have the look of it.
      attacks: [goes through you twice, ticks you, brings you forward]
      loses: Eleven pence falls out of the Auditor's turn-up. He asks to be alone.
      wins: You are reconciled to it.
  goals:
    - place: The Village Hall | village | It smells of floor polish and orange squash. A man is waiting with a shuttlecock.
      shut: “Not quorate,” says the caretaker, with relish. It is his only long word.
      ending: The motion is carried, and the Committee is no more. A working party is set up to see to the details. It has the same members, and you.

- id: flat-pack
  shape: errand
  title: Some Assembly Required
  intro: The village has bought a new bus shelter, in a flat box, and there are parts missing. The makers say that they were all sent, though not necessarily to the same place. Rain is expected at sunset.
  items: [the little key, screw F, page two of the instructions]
  foes:
    - place: Customer Services | hut | You take a ticket. It is number 9,004. They are on 6.
      name: the Elk
      picture: stag
      traits: [beast, official, thick-skinned]
      rhythm: [swipe, feint, wallop]
      entrance: An elk in a yellow shirt says that there is no way back to the village except through Kitchens.
      attacks: [values your call, sells you a hundred night lights, inserts tab A]
      loses: The Elk comes apart. He was only ever held together by dowels.
      wins: You are packed flat.
  goals:
    - place: The Bus Shelter | bus-stop | It is laid out on the grass in order of size. A drawing of a man is smiling at it.
      shut: The drawing of a man is now shrugging, and telephoning somebody.
      ending: It goes up in four hours, and only two people are no longer speaking. You all stand back. It is a wardrobe. Still, it is dry, and the bus stops there just the same.

- id: wedding
  shape: errand
  title: Something Borrowed
  intro: You are the best man, on a shortlist of one. The wedding is at sunset, and after last night there are one or two things that you need to go back for.
  items: [the ring, the groom, the groom's trousers]
  foes:
    - place: The Lychgate | gate | It is where the coffins used to wait. They were made more welcome.
      name: the Bride's Mother
      picture: flamingo
      traits: [bird, furious]
      rhythm: [feint, swipe, wallop]
      entrance: Under a hat the size of a paddling pool, something has been looking at its watch.
      attacks: [is not angry, is just disappointed, moves you to table nineteen]
      loses: The Bride's Mother cries. She had been saving it, and now her face will have to be done again.
      wins: You are left out of the photographs.
  goals:
    - place: St Swithin's | church | The organist has played everything she knows, and is on to the themes from things.
      shut: “Have you got everything?” says the vicar. “Only there is usually one more of them.”
      ending: Nobody knows of any just cause, though Keith, a sheep, clears his throat. It all goes beautifully. At the reception someone taps a glass, and everybody turns to you, and you remember the other thing.

- id: crumble
  shape: errand
  title: Just a Few Bits
  intro: Your grandmother is making a crumble, and wonders if you would pop out for a few bits. She has always gone to the same shops. She has not been told how far apart they have moved.
  items: [a quarter of sugar, the proper butter, a cooking apple with some fight in it]
  foes:
    - place: Gran's Front Path | flowers | It is nine feet long, and no postman has seen the end of it.
      name: Tiddles
      picture: cat
      traits: [beast, quick]
      rhythm: [feint, swipe, wallop]
      entrance: Tiddles is a big softie, says your grandmother, who has never seen him from the front.
      attacks: [winds round your ankles, makes bread on your face, opens you like a sachet]
      loses: A voice calls from the kitchen, and Tiddles becomes a cushion.
      wins: “Has he brought me something?” calls your grandmother.
  goals:
    - place: Gran's Kitchen | house | It is ninety degrees, and she asks if you are warm enough.
      shut: “That's never everything,” says your grandmother, through the chain.
      ending: She looks in the bag for some time. She says that it was very good of you, and that she had one in the freezer, as it turns out. You are given twenty pence and told not to spend it all at once.

- id: inheritance
  shape: fork
  title: Where There's a Will
  intro: Great-Uncle Bertram has left everything to whichever relation either gets it off his bull or, failing that, makes a thorough nuisance of themselves. The offer closes at sunset. He was not a nice man.
  foes:
    - place: The Estate | meadow | It is four acres, and all of them are within reach of the bull.
      name: the Executor
      picture: bull
      traits: [beast, official, furious]
      rhythm: [swipe, feint, wallop]
      entrance: The Executor is of sound mind and very sound body, and has misunderstood the job title.
      attacks: [reads you a codicil, disposes of your effects, divides you equally]
      loses: The Executor grants probate, and lies down.
      wins: You are survived by everybody.
  goals:
    - place: The Strongroom | castle | The door is two feet thick, to keep the family out.
      shut: The lock wants to know what you have done about the bull.
      ending: Inside, on a velvet cushion, is the bull's feed bill. It is all yours. So, from the sound of it, is the bull.
    - place: Sly and Slyer | house | The solicitors have a brass plate, and charge you for reading it.
      shut: “We have had very few complaints about you,” says Mr Slyer. “I am afraid it won't do.”
      ending: Mr Slyer goes through the complaints, and says that your uncle would have been proud. After fees, the estate comes to a clock. After the fee for telling you so, it does not.

- id: best-kept
  shape: fork
  title: Best Kept Village
  intro: The judge of Best Kept Village comes at sunset, and Nether Wallop has won it eleven years running. You can go over there and deal with their champion, or stay about here and tidy away everything that bites.
  foes:
    - place: Nether Wallop | village | The grass has been done with scissors. The ducks are in order of height.
      name: the Head Gardener
      picture: mole
      traits: [official, prickly]
      rhythm: [feint, swipe, wallop]
      entrance: The Head Gardener looks at you, and reaches for the thing that he uses on dandelions.
      attacks: [pricks you out, dead-heads you, shows you how the village got its name]
      loses: The Head Gardener lets himself go. By evening he has self-seeded.
      wins: You are bedded out, as part of a floral clock.
  goals:
    - place: Their Green | flowers | It is perfect. A single crisp packet would finish it.
      shut: You cannot get the packet out of your pocket while the Head Gardener is about.
      ending: You let it fall. Salt and vinegar. The judge's pencil snaps, a woman screams, and the cup goes to your village, which was second out of two.
    - place: Our Green | bench | There is a sofa in the pond, but it is a good one.
      shut: “It's still rather lively,” says the judge, from the roof of her car.
      ending: The judge says that she has never seen wildlife so thoroughly kept. You get the cup, and a plaque, which is stolen on the Thursday.
