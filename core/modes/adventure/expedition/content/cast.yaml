# Who may be met in any region. A joker that is `like` one in ../../content/cast.yaml borrows its lines.
jokers:
  - { like: the donkey, traits: [beast, thick-skinned], rhythm: [feint, feint, wallop] }
  - { like: the tortoise, traits: [armoured], rhythm: [feint, feint, swipe, wallop] }
  - { like: the heron, traits: [bird, quick], rhythm: [feint, wallop, swipe] }
  - { like: the pig, traits: [beast, touchy], rhythm: [swipe, feint, wallop] }
  - { like: the cat, traits: [beast, sly], rhythm: [feint, swipe, wallop] }
  - { like: the sheepdog, traits: [beast, quick], rhythm: [swipe, swipe, feint] }
  - { like: the worm, traits: [bug, furious], rhythm: [feint, swipe, wallop] }
  - { like: the crow, traits: [bird, airborne], rhythm: [swipe, feint, wallop] }
  - { like: the rabbit, traits: [beast, quick], rhythm: [feint, swipe, wallop] }
  - { like: the horse, traits: [beast, furious], rhythm: [swipe, wallop, feint] }
  - { like: the fox, traits: [beast, sly], rhythm: [swipe, feint, wallop] }
  - { like: Keith's brother, traits: [beast, armoured], rhythm: [swipe, swipe, wallop] }
  - name: the mayfly
    picture: fly
    traits: [bug, airborne]
    rhythm: [wallop, swipe, feint]
    joke: “You young people,” says a mayfly. “I remember when the sun was over there.”
    pleased: You laugh. He says that it has been the best minute of his fifties.
    insult: You tell him to come back tomorrow.
    attacks: [has a mid-life crisis at you, gives you the best seconds of his life]
    loses: The mayfly retires, and is given a very small clock.
    wins: He will remember this for the rest of the afternoon.
  - name: the salmon
    picture: fish
    traits: [swimmer, furious]
    rhythm: [swipe, feint, wallop]
    joke: “Two thousand miles I swam, uphill, to the place where I was born,” says a salmon. “They'd let my room.”
    pleased: You laugh. She goes pink, but then she would.
    insult: You ask whether she has ever thought of smoking.
    attacks: [leaps to a conclusion, slaps you with a wet herself]
    loses: The salmon decides, for once, to go with the flow.
    wins: You are poached, and left on a buffet with cucumber down your side.
  - name: the parrot
    picture: parrot
    traits: [bird, touchy]
    rhythm: [swipe, swipe, wallop]
    joke: “Forty years I lived with a man,” says a parrot, “and all he could say was ‘Who's a pretty boy?’ I don't think he understood it. They just like the sound.”
    pleased: You laugh. So does the parrot, in your voice. Is that what you sound like?
    insult: You say that he is a tedious old duster. He says that you are a tedious old duster.
    attacks: [repeats himself, repeats himself]
    loses: The parrot is only resting.
    wins: You are nailed to a perch.
  - name: the caterpillar
    picture: caterpillar
    traits: [bug, prickly]
    rhythm: [feint, feint, wallop]
    joke: A caterpillar nods at a butterfly going over. “You'd never get me up in one of those,” he says. “My wife went. Came back a different woman.”
    pleased: You laugh. He slaps his thigh, which takes until the end of the leaf.
    insult: You say that people never change.
    attacks: [kicks you in instalments, eats through one apple and two of your fingers]
    loses: The caterpillar goes to bed, and says that you will be sorry in a fortnight.
    wins: He is still hungry.
  - name: the moth
    picture: moth
    traits: [bug, airborne]
    rhythm: [feint, swipe, wallop]
    joke: “I've been to the moon,” says a moth. “It's much smaller than you'd think, and it says 40 WATT.”
    pleased: You laugh. She says that you have a lovely glow, and you take a step back.
    insult: You say that she is a butterfly in a cardigan.
    attacks: [goes for your good jumper, headbutts you eleven times]
    loses: Somebody opens a fridge, far away, and the moth is called to higher things.
    wins: You are put away for the summer, and come out mostly holes.
  - name: the duck
    picture: duck
    traits: [bird, swimmer]
    rhythm: [swipe, feint, wallop]
    joke: “I look like one, I walk like one and I quack like one,” says a duck, “and the bank still wants two forms of identification.”
    pleased: You laugh. It does echo, whatever people say.
    insult: You say that you had heard he might turn into a swan, and are sorry that it fell through.
    attacks: [dabbles in violence, gets himself in a row]
    loses: The duck is out, for himself.
    wins: You are thrown to the pensioners in small pieces.
  - name: the snail
    picture: snail
    traits: [bug, armoured]
    rhythm: [feint, feint, wallop]
    joke: “I was mugged by two tortoises,” says a snail. “The police wanted a description. I said, it's no good, it was all over in a month.”
    pleased: You laugh. He comes a little way out of his shell.
    insult: You mention garlic.
    attacks: [sets off, is still on his way, arrives]
    loses: The snail goes home. It is the one thing that he does quickly.
    wins: The police want a description, and you are too ashamed.
  - name: the goldfish
    picture: fish
    traits: [swimmer, thick-skinned]
    rhythm: [swipe, swipe, feint]
    joke: “They say we've no memory,” says a goldfish in a bag. “It's a myth. I've been round the world, and I can tell you every castle. They say we've no memory.”
    pleased: You laugh. He asks what is so funny.
    insult: You insult him. You have to do it twice.
    attacks: [hits you for some reason, introduces himself and hits you]
    loses: The goldfish says that he has never lost a fight.
    wins: You are replaced with one just like you before the children get home.
  - name: the ladybird
    picture: ladybird
    traits: [bug, touchy]
    rhythm: [swipe, wallop, feint]
    joke: “Every day some child tells me that my house is on fire,” says a ladybird. “I've stopped going. It's Derek, by the way.”
    pleased: You laugh, man to man.
    insult: You say that it might clear up if he stopped picking at them.
    attacks: [knocks spots off you, is no lady]
    loses: Derek flies away home. There is, as it happens, some smoke.
    wins: You are written up in large print, with a picture on every other page.
  - name: the prawn
    picture: shrimp
    traits: [swimmer, armoured]
    rhythm: [feint, swipe, wallop]
    joke: “I was invited to a cocktail party,” says a prawn. “I thought it was odd that they wanted me to lie on the lettuce.”
    pleased: You laugh. He curls up.
    insult: You say that he is only a small piece in a much bigger game.
    attacks: [advances two squares, takes you diagonally]
    loses: The prawn has been out too long, and goes off.
    wins: He reaches the far side of you, and becomes a queen.
  - name: the flamingo
    picture: flamingo
    traits: [bird, sly]
    rhythm: [feint, swipe, swipe, wallop]
    joke: “It's the shrimps that do it,” says a flamingo. “You are what you eat. My sister moved to England and she's beige.”
    pleased: You laugh. Her knees go the wrong way with pleasure.
    insult: You ask if she comes with the lawn.
    attacks: [uses the other leg, plays croquet with you]
    loses: The flamingo folds up, and fits in the boot.
    wins: You are tickled pink, and then black and blue.
  - name: the badger
    picture: badger
    traits: [beast, furious]
    rhythm: [swipe, feint, wallop]
    joke: “I lay down for five minutes on the High Street,” says a badger, “and a lollipop lady took forty children over me.”
    pleased: You laugh. He says that there are no grey areas with him, apart from most of him.
    insult: You say that you last saw his brother in a mug, with soap on.
    attacks: [keeps on at you, keeps on and on at you]
    loses: The badger says that you have moved the goalposts.
    wins: Game, sett and match.
  - name: the cuckoo
    picture: sparrow
    traits: [bird, quick]
    rhythm: [feint, feint, wallop]
    joke: “I've traced my real parents,” says a cuckoo. “It came as a shock to Mum and Dad. They're wrens. They thought I was big-boned.”
    pleased: You laugh, twice, and he makes it two o'clock.
    insult: You say that you have heard better from a clock.
    attacks: [comes out of nowhere on a spring, edges you towards the side]
    loses: The cuckoo goes in, and a little door shuts.
    wins: When you get home he is in your chair, and your mother is feeding him.
  - name: the camel
    picture: camel
    traits: [beast, thick-skinned]
    rhythm: [swipe, wallop, feint]
    joke: “I was designed by a committee,” says a camel. “I've seen the minutes. The second hump was Any Other Business.”
    pleased: You laugh. It will last him three weeks.
    insult: You pick up a straw, and look thoughtfully at his back.
    attacks: [takes the hump, takes the other one, kneels on you in sections]
    loses: The camel leaves through the eye of a needle, watched bitterly by a rich man.
    wins: You are left for the sand to cover. There is not much about, and it takes ages.
  - name: the cricket
    picture: cricket
    traits: [bug, quick]
    rhythm: [swipe, feint, wallop]
    joke: “I go to a lot of comedy,” says a cricket. “I never seem to pick a good night. It's always so quiet that you can hear me.”
    pleased: You laugh. He has never heard it before, and asks if you are choking.
    insult: You say nothing at all. He tries to keep his legs still, and cannot.
    attacks: [bowls you over, catches you at silly point]
    loses: The cricket appeals against the light.
    wins: It takes five days, and he calls it a draw.
  - name: the frog
    picture: frog
    traits: [swimmer, quick]
    rhythm: [feint, wallop, swipe]
    joke: “I had four thousand children this spring,” says a frog, “and my mother still asks when we're going to try for a girl.”
    pleased: You laugh. He gets out the photographs. They are of full stops.
    insult: You say that you liked him better as a comma.
    attacks: [gets in your throat, marches you about]
    loses: The frog hops it.
    wins: The water was warmed so gradually that you never noticed.
  - name: the scarecrow
    picture: scarecrow
    traits: [thick-skinned, prickly]
    rhythm: [feint, swipe, wallop]
    joke: “They gave me a brain,” says a scarecrow, “and I thought, why am I standing in a field? So they've had it back.”
    pleased: You laugh. A mouse looks out of him to see what is going on.
    insult: You state his case badly, and then knock it down.
    attacks: [clutches at you, gives you the short one]
    loses: The scarecrow goes to pieces, and a horse has some.
    wins: You are given his old job, and the crows are no more frightened of you.
  - name: the owl
    picture: owl
    traits: [bird, official]
    rhythm: [swipe, swipe, wallop]
    joke: “I went to sea once with a cat,” says an owl. “One jar of honey and a five-pound note, for a year and a day. I don't want to talk about the cat.”
    pleased: You laugh, and do not ask about the cat.
    insult: You ask about the cat.
    attacks: [turns on you without moving his feet, uses the runcible spoon]
    loses: The owl brings up a small collar with a bell on it, and you both look away.
    wins: You are dined on, with slices of quince.

# The question, then every answer that is accepted. No answer may appear anywhere else in the stock.
puzzles:
  - [
      "A hotelier has put up ACOMODATION. “I'm told there's room in it for two more,” she says. “Spell it.”",
      accommodation,
    ]
  - [
      'A man with a red face has written EMBARASED in his diary. “It looks wrong, and now I am even more so. How is it spelt?”',
      embarrassed,
    ]
  - [
      'A waiter has chalked up LEMON MERANG. “Chef has seen it, and he has a whisk. Spell me the second word, quickly.”',
      meringue,
    ]
  - [
      "An officer is filling in a form. “KERNEL,” he says. “That's me, but they keep sending nuts. There's no R in it. Spell it.”",
      colonel,
    ]
  - [
      'Two halves of a couple are writing to a lawyer. “We can agree on nothing,” they say, “including SEPERATE. Who is right?” Neither. Spell it.',
      separate,
    ]
  - [
      'A burglar on his day off asks: “The more of them I take, the more I leave behind, and that is how they got me. What are they?”',
      footsteps,
      footprints,
      steps,
    ]
  - [
      'A postmistress asks: “What goes all round the world, stays in one corner, and now costs more than going yourself?”',
      stamp,
      postage stamp,
    ]
  - [
      'A librarian whispers: “What is broken as soon as you say its name?” She looks as though she hopes that you will not.',
      silence,
    ]
  - [
      'A cook asks: “What is no use until it is broken, comes in sixes, and is always the one thing that I came out for?”',
      egg,
      eggs,
    ]
  - [
      'A child with a carrot asks: “I made a friend in January, and by March he was just a hat and a wet patch. Who was he?”',
      snowman,
    ]
  - [
      'A window cleaner asks: “What goes up and down all day without moving, and has just been borrowed from under my colleague?”',
      ladder,
      stepladder,
    ]
  - [
      'A vain duke asks: “I know a fellow who is left-handed, never speaks first, and has aged shockingly. Where do I keep meeting him?”',
      mirror,
      in the mirror,
      in a mirror,
      looking glass,
      reflection,
    ]
  - [
      'A woman with one cold hand asks: “What has four fingers and a thumb, is not alive, and is on a railing somewhere?”',
      glove,
      my glove,
      your glove,
    ]
  - [
      'A gardener with red eyes asks: “You take off my coat, and then another, and then another, and you are the one who cries. What am I?”',
      onion,
    ]
