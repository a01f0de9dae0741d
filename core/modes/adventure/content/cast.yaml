# Who is met in a generated world.
fighters:
  - name: the goose
    picture: goose
    entrance: A goose has been waiting all day for a reason, and you will do.
    attacks: [hisses and follows through, bites you behind the knee]
    loses: The goose leaves to ruin a wedding.
    wins: It was never going to go any other way. It was a goose.
  - name: the boar
    picture: boar
    entrance: A wild boar blocks the path, and starts telling you about his loft conversion.
    attacks: [goes into detail, shows you the photographs, makes the same point with both tusks]
    loses: The boar notices the time.
    wins: You lose consciousness somewhere around the insulation.
  - name: the seagull
    picture: seagull
    entrance: A seagull believes that you have chips. There is no way to prove that you do not.
    attacks: [searches you, searches you again from above]
    loses: The seagull spots a child with an ice cream, and remembers why it got into this line of work.
    wins: You did have a chip. You have no idea how it knew.
  - name: the ram
    picture: ram
    entrance: A ram is backing away from you. It takes you a moment too long to see why.
    attacks: [lives up to his name, knocks and does not wait]
    loses: The ram looks sheepish. He can't help it.
    wins: You are opened like a castle.
  - name: the gnome
    picture: gnome
    entrance: A garden gnome puts down his rod. Thirty years without a bite, and now you.
    attacks: [headbutts your shin, gets the hook in, runs over your foot with a tiny barrow]
    loses: The gnome cracks. He says that it has been coming for some time.
    wins: You are left by a pond, holding a rod.
  - name: the hedgehog
    picture: hedgehog
    entrance: A hedgehog has a few points that she would like to raise.
    attacks: [makes her first point, makes several more at once]
    loses: The hedgehog rolls up and is not taking questions.
    wins: You concede all five thousand points.
  - name: the crab
    picture: crab
    entrance: A crab is coming straight for you, by facing somewhere else.
    attacks: [attacks from the flank as usual, takes a pinch of you]
    loses: The crab retreats, or possibly advances on someone to your left.
    wins: You are sidelined.
  - name: the squirrel
    picture: squirrel
    entrance: A squirrel has forgotten where he buried something, and has decided that it was in you.
    attacks: [digs, runs up your trouser leg with intent]
    loses: The squirrel remembers. It was the big oak. It is, in fact, now the big oak.
    wins: You are buried for the winter, and forgotten.
  - name: the cow
    picture: cow
    entrance: A cow has just found out what your boots are made of.
    attacks: [leans on you, stands on your foot and thinks about other things]
    loses: The cow lies down. It will probably rain.
    wins: She goes on until she comes home.
  - name: the spider
    picture: spider
    entrance: Here is a spider who is more afraid of you than you are of her, and has taken classes.
    attacks: [kicks you four times and then changes sides, descends without warning]
    loses: You put a glass over her and slide a postcard underneath.
    wins: She puts a glass over you and slides a postcard underneath.
  - name: the stag
    picture: stag
    entrance: A stag in a tutu has lost the rest of his party, and thinks that you are the taxi.
    attacks: [tries to get in, sings at you with his antlers]
    loses: The stag bursts into tears and says that he really does love her.
    wins: You wake up tied to a lamp post.
  - name: the mole
    picture: mole
    entrance: A mole has been passing information about you to the other side, and now his cover is blown.
    attacks: [undermines you, attacks a nearby post and then finds you]
    loses: The mole goes to ground under a new name.
    wins: You fall into a hole that officially does not exist.
  - name: the ant
    picture: ant
    entrance: An ant can lift fifty times her own weight. This one has been working up from there.
    attacks: [lifts you by the toe, puts you down somewhere worse]
    loses: The ant goes to get the others. You have about a fortnight.
    wins: You are carried off, along with half a biscuit.
  - name: the bat
    picture: bat
    entrance: A bat on nights has just got off to sleep, and you have trodden on a twig.
    attacks: [screams at a pitch that only your fillings can hear, gets in your hair]
    loses: The bat hangs up on you.
    wins: You are hit for six.
  - name: the beaver
    picture: beaver
    entrance: A beaver looks at your legs, sucks his teeth and says that those will have to come out.
    attacks: [makes a start on the left one, hits you with the estimate]
    loses: The beaver says that he has to go and get a part. You will never see him again.
    wins: He shouts “Timber!”, which is thoughtful.
  - name: the hen
    picture: hen
    entrance: A hen has been asked once too often why she is crossing the road.
    attacks: [pecks in strict order, makes it your business]
    loses: The hen crosses back. You do not ask.
    wins: You get to the other side.

jokers:
  - name: the donkey
    picture: donkey
    joke: “I've been following the same carrot for nine years,” says a donkey. “Last week I had a letter from its solicitor.”
    pleased: You laugh. He looks fractionally less as if it is going to rain.
    insult: You make the obvious remark about asses. He has a hoof set aside for it.
    attacks: [kicks without enthusiasm, talks your hind leg off]
    loses: “Thought so,” says the donkey.
    wins: He pins a tail on you.
  - name: the tortoise
    picture: tortoise
    joke: “People ask how I beat the hare,” says a tortoise. “With a stick, the night before.”
    pleased: You laugh, a little nervously.
    insult: You say that it dragged in the middle. He still has the stick.
    attacks: [gets there in the end, uses the stick]
    loses: The tortoise goes indoors.
    wins: Slow and steady has done it again.
  - name: the heron
    picture: heron
    joke: “Eleven years I've stood by this pond without a bite,” says a heron. “Turns out it's a trampoline.”
    pleased: You laugh. She says that it does explain the children.
    insult: You say that she hasn't a leg to stand on. She puts her foot down.
    attacks: [mistakes you for a goldfish, unfolds in your direction]
    loses: The heron takes off like a deckchair in a gale.
    wins: You are swallowed as far as the shoulders, and thrown back.
  - name: the pig
    picture: pig
    joke: “I asked the vet if I could be cured,” says a pig. “You should have seen the farmer's face light up.”
    pleased: You laugh. She snorts, and that sets you both off again.
    insult: You call her a ham. It was the one thing.
    attacks: [brings it home to you, sits on you]
    loses: The pig flies. Several things that you were promised now fall due.
    wins: She makes a pig's ear of you.
  - name: the cat
    picture: cat
    joke: “I've died eight times,” says a cat, “and I still want to know what's in that washing machine.”
    pleased: You laugh. The cat looks at you as if it had no idea that you were there.
    insult: You say that you are more of a dog person.
    attacks: [offers its tummy and springs the trap, pushes you off the edge of something]
    loses: The cat washes a leg. It meant to do that.
    wins: You are left on somebody's doormat, as a present.
  - name: the sheepdog
    picture: dog
    joke: “The farmer says I'm too keen,” says a sheepdog. “He only has the one cow, and I've got her surrounded.”
    pleased: You laugh. His entire back half applauds.
    insult: You say that you know who the good boy is, and it is someone else.
    attacks: [worries you, comes by]
    loses: The sheepdog rolls over. You tell him that it was him all along.
    wins: You are penned in forty seconds, with full marks for style.
  - name: the worm
    picture: worm
    joke: “My brother was a great one for getting up early,” says a worm. “They only ever tell that story from the bird's side.”
    pleased: You laugh. So does his other end, who had not heard it.
    insult: You call him spineless. The worm turns.
    attacks: [turns again, ties your laces together with himself]
    loses: The worm says that he is in two minds about going on, and both of them leave.
    wins: You have been beaten by a length.
  - name: the crow
    picture: crow
    joke: “I had the whole family over on Sunday,” says a crow. “You know the word for a lot of us? Well, it very nearly was.”
    pleased: You laugh. He takes a bow, and one of your buttons.
    insult: You say that ravens do it with more gravitas.
    attacks: [comes at you by the shortest route, gives you feet round the eyes]
    loses: The crow eats himself, figuratively.
    wins: He goes on about it for hours. There is a word for that.
  - name: the rabbit
    picture: rabbit
    joke: “They say my foot's lucky,” says a rabbit. “My uncle had four, and now he's four key rings.”
    pleased: You laugh. She goes to tell the family, which will take until autumn.
    insult: You ask whether she always goes on like this, or only when she is out of the hat.
    attacks: [tries her luck on your shin, multiplies and surrounds you]
    loses: The rabbit looks at a watch, cries out and goes down a hole.
    wins: It was a lucky foot after all.
  - name: the horse
    picture: horse
    joke: “I walked into a bar once,” says a horse. “Four faults.”
    pleased: You laugh, and do not mention his face. He is more grateful than he can say.
    insult: You ask him why the long face.
    attacks: [shows you his shoes, refuses you and then jumps on you]
    loses: The horse gets off himself, and is quite short really.
    wins: You are led to water, and made to drink.
  - name: the fox
    picture: fox
    joke: “I jumped over one lazy dog, once,” says a quick brown fox, “and I've been typecast ever since.”
    pleased: You laugh. He gives you a signed photograph in eleven fonts.
    insult: You say that you always thought the dog carried that sentence.
    attacks: [jumps over you and clips your ear, goes through your bins]
    loses: The fox says that he never wanted to win anyway, and that it was probably sour.
    wins: You lie there like the dog.
  - name: Keith's brother
    picture: sheep
    joke: “We've no idea how many of us there are,” says a sheep, who is Keith's brother. “We've lost eleven auditors. They're all in the barn, snoring.”
    pleased: You laugh. He says that you're all right, whatever Keith says.
    insult: You say that Keith tells it better.
    attacks: [pulls the wool over your eyes, follows you off a small cliff]
    loses: He says that he is telling Keith.
    wins: You are fleeced.

# Each is a world's title, its opening, its last fight and its goal.
quests:
  - title: The Runaway Cheese
    intro: The cheese from the annual cheese-rolling was let go in May, and has not stopped. The village cannot declare a winner, or go home, until somebody catches it.
    lair:
      [Rind's End, cave, 'A groove a foot deep leads in here. So does a smell, which is deeper.']
    keeper:
      name: the Big Cheese
      picture: rat
      entrance: A rat in a very good suit says that he has acquired a controlling interest.
      attacks: [grates on you, makes you an offer with a wire in it, restructures your ribs]
      loses: The rat leaves, as if you were a ship.
      wins: Hard cheese.
    goal:
      [
        The Cheese,
        meadow,
        'It has come to rest in a sunny hollow. It has seen the world, and matured.',
      ]
    shut: “I'll not be caught by just anybody,” says the cheese, and rolls off a few yards.
    ending: You lay a hand on the cheese and are declared the winner. The prize is the cheese. On the way home, at the top of the hill, you put it down for just a second.
  - title: The Last Dry Day
    intro: Summer is due on Thursday, between two and four, and somebody has to be in to sign for it. Last year it was left with a neighbour, and he has still got it.
    lair:
      [
        Next Door,
        fence,
        'On this side of the fence it is eighty degrees, and there is a paddling pool.',
      ]
    keeper:
      name: the giant next door
      picture: giant
      entrance: A deeply tanned giant says that he has not seen any parcel.
      attacks:
        [flicks you with his trunks, folds you up like a deckchair, treads on you in a flip-flop]
      loses: The giant says oh, that summer, and that he had been meaning to pop it round.
      wins: He says that he will keep an eye out for it, and drops you back over the fence.
    goal: [Summer, sunrise, 'A large box, warm to the touch, with a wasp going round it.']
    shut: “I'll need to see some proof that you are a hero,” says the courier. “A gas bill won't do.”
    ending: You open the box. Light pours over the hills, larks go up, and in every garden in the land somebody says that it is too hot.
  - title: The Queen of Trifles
    intro: All the trifles in the county come from somewhere, and nobody has ever been seen to make one. You have been sent to find the source and ask it, politely, to stop.
    lair:
      [
        The Custard Line,
        marsh,
        'The ground wobbles here. Hundreds and thousands have come this way before you.',
      ]
    keeper:
      name: the Dinner Lady
      picture: cow
      entrance: A cow in a tabard asks whether you have finished what is on your plate.
      attacks: [gives you seconds, brings down the ladle, whips you into soft peaks]
      loses: The Dinner Lady says that you may get down.
      wins: You are left in a cool place to set.
    goal: [The Source, fountain, 'It comes out of the hillside already in layers.']
    shut: A notice says NO PUDDING UNTIL YOU HAVE HAD YOUR FIGHTS.
    ending: There is a tap. You turn it off. A great peace falls on the county, and when you get home they have made you something to say thank you. It is in a glass bowl.
  - title: The Overdue Book
    intro: You have found a library book behind the dresser. It was due back in your grandmother's time, and the fine passes the value of the county at five o'clock. The library is a van.
    lair: [The Lay-By, road, 'Fresh tyre marks, and a silence that somebody is enforcing.']
    keeper:
      name: the Librarian
      picture: owl
      entrance: The Librarian turns her head all the way round to look at the date.
      attacks: [stamps you, throws the book at you, shushes you with great force]
      loses: The Librarian admits, very quietly, that there is an amnesty on.
      wins: You are withdrawn from circulation.
    goal:
      [
        The Mobile Library,
        bus-stop,
        'The engine is running. There is a slot in the side marked RETURNS.',
      ]
    shut: “Members only,” says the driver. “You'll need references, from people you have hit.”
    ending: The book drops through the slot at one minute to five. It was called Getting Things Done. You had got as far as page six, so you take it out again.
  - title: Looking for Keith
    intro: Keith, a sheep, is missing. Several people have seen him today, and you will too, but the form has been filled in now and he must be found in the proper place.
    lair:
      [
        The Pound,
        gate,
        'Strays are kept here, at a pound a pound, in a pound. The paperwork is unspeakable.',
      ]
    keeper:
      name: the Inspector
      picture: badger
      entrance: The Inspector of Sheep has not closed a case in years, and is not going to start for you.
      attacks:
        [
          takes down your particulars,
          badgers the witness,
          proceeds in a northerly direction over you,
        ]
      loses: The Inspector hands in his badge. For a badger, that leaves very little.
      wins: You are detained to help with his lunch.
    goal: [Keith's Field, hills, 'It is the last place that anybody would look.']
    shut: “You can't have found him yet,” says the farmer. “You've hardly suffered.”
    ending: Keith is in his field, where he has been, in some sense, all along. He looks at you for a long moment. “There you are,” he says.
