# The regions of a generated expedition. A place is its name, picture and description, or the name
# of one in ../../content/places.yaml. A creature that is `like` one in cast.yaml borrows its lines.
- name: Bleak-on-Sea
  colour: blue
  description: The brochure says that it is bracing, and the lawyers have let that stand.
  chests: [the beach hut, the penny arcade machine, the lobster pot, the dead man's chest]
  places:
    - The Pier | bridge | It set out for France in 1887, and lost its nerve.
    - The Promenade | road | Forty cars face the sea with their wipers on. In each, a marriage is eating a sandwich.
    - Sea View | house | It is the name of the house. Nobody said that it was a promise.
    - Donkey Rides | sandcastle | He does, most afternoons, on a small bicycle.
    - Rock Pool | pond | A limpet has been asked to let it go and move on.
    - Crazy Golf | golf | It prefers to be called eccentric, and has the money.
    - Caravan Park | caravan | Three hundred families have got away from it all, and here it all is.
    - Smugglers' Cove | cave | It is signposted from the main road, and they are furious.
    - Lifeboat Station | anchor | They have been out twice today to Keith, a sheep, who was only swimming.
    - The Dunes | hills | You now have sand in a sandwich that you have not yet made.
    - Cliff Edge Cottage | house | It was Mile Inland Cottage when they bought it.
    - Punch and Judy | tent | They have had counselling. It is now forty minutes of listening, and a crocodile.
    - Coin Telescope | lighthouse | For twenty pence you can see the rain that you will be having at three.
    - The Windbreak | fence | A father has been putting it up since nine. The family went home at two.
    - The Beach
    - Inland Lighthouse
    - Humpback Bridge
    - Bandstand
    - Memorial Bench
    - Echo Cave
  creatures:
    - { like: the seagull, traits: [bird, airborne], rhythm: [swipe, feint, wallop] }
    - { like: the crab, traits: [swimmer, armoured], rhythm: [feint, swipe, swipe, wallop] }
    - name: the jellyfish
      picture: jellyfish
      traits: [swimmer, prickly]
      rhythm: [feint, feint, wallop]
      entrance: A jellyfish has no brain, no heart and no spine, and is standing for the council.
      attacks: [canvasses your leg, shakes all your hands, makes a stinging reply]
      loses: The jellyfish loses its deposit, and is it.
      wins: A passer-by offers the traditional remedy. You say that you would rather lie here.
    - name: the landlady
      picture: walrus
      traits: [swimmer, official, thick-skinned]
      rhythm: [swipe, wallop, feint]
      entrance: A walrus in curlers says that guests are not allowed back before five, or after.
      attacks: [reads you the house rules, charges you for the cruet, turns you down like a bed]
      loses: The landlady turns the card in the window to VACANCIES, and looks it.
      wins: You are given a room at the back, with a view of the front of the next back.
    - name: the octopus
      picture: octopus
      traits: [swimmer, sly]
      rhythm: [swipe, swipe, feint]
      entrance: An octopus is putting up a deckchair, and one of them has to take it out on somebody.
      attacks: [hits you on the one hand, hits you on the other, has six more hands]
      loses: The octopus says that you will be hearing from him in writing, and does it there and then.
      wins: You are put up, facing the sea.

- name: the Soaks
  colour: teal
  description: It is not land and it is not water, and both have written to say so.
  chests: [the eel trap, the sunken punt, the wet suitcase, the pump-house locker]
  places:
    - The Summit | marsh | Four feet above sea level. There is a cairn, and a place to get your breath.
    - Great Drain | river | It is the chief sight of the district, and at weekends there is a bus.
    - Duckboards | bridge | They meet on the first Monday, and have approved the ducks' accounts.
    - Will o' the Wisp | marsh | It is being contested by the wisp's second family.
    - Peat Diggings | marsh | They have found a man two thousand years old. He asks if the bus has been.
    - Stilt House | hut | The owner says that it has never flooded. He says it from a canoe.
    - The Horizon | sunrise | You can see somebody coming for three days. It takes the fun out of visitors.
    - Sunken Church | church | At low water you can still hear the appeal for the roof.
    - Pumping Station | windmill | It pumps the water into the next parish, which has one too.
    - Celery Field | vegetables | It takes more out of you to cross it than there is in it.
    - Quaking Bog | marsh | You tell it that you are only passing through, and it calms down a little.
    - The Causeway | road | It is safe at the times shown on the board, which is under water.
    - Thatcher's Yard | reeds | He has had a bad year, and has combed what there is across.
    - Mist | willow | Something white looms up, chewing. “Keith?” you say. There is a pause. “No,” it says.
    - Bottomless Bog
    - Bird Hide
    - The Ford
    - Weeping Willow
    - Lily Pond
    - Reasonably Well
    - Sheep Dip
  creatures:
    - name: the eel
      picture: eel
      traits: [swimmer, sly]
      rhythm: [feint, swipe, wallop]
      entrance: An eel would like to make it very clear that he has never said what he just said.
      attacks: [rejects the premise, gets round you, goes up your sleeve and denies it]
      loses: The eel resigns, to spend more time with the Sargasso Sea.
      wins: You are jellied.
    - name: the cloud of midges
      picture: fly
      traits: [bug, airborne]
      rhythm: [swipe, feint, swipe]
      entrance: Nine thousand midges have booked for six o'clock, and you are it.
      attacks: [sends for the rest of the table, starts on your ears, asks to see the other ankle]
      loses: The cloud breaks up over who had what.
      wins: They leave a tip. It is of your nose.
    - name: the pike
      picture: fish
      traits: [swimmer, quick]
      rhythm: [feint, wallop, swipe]
      entrance: Here is the one that got away. He is exactly as big as the man said.
      attacks: [takes the bait and the arm, plays you for a while, shows you his teeth from inside]
      loses: You throw him back. Nobody is going to believe you either.
      wins: He is photographed holding you, and you end up over a bar.
    - name: the toad
      picture: frog
      traits: [swimmer, touchy]
      rhythm: [swipe, swipe, wallop]
      entrance: A toad has been in a hole all day, and has just found out what is for dinner.
      attacks: [batters you, shows you warts and all]
      loses: The toad goes back under his stone and slams it.
      wins: You are served with gravy.
    - name: the water bailiff
      picture: heron
      traits: [bird, official]
      rhythm: [feint, feint, wallop]
      entrance: A water bailiff has come to take away the water, and you have some in your boots.
      attacks: [serves you with a bill, stands very still at you, seizes your assets]
      loses: The bailiff accepts a teaspoon a week.
      wins: You are found to be sixty per cent water, and removed.

- name: Wuthering Moor
  colour: purple
  description: Nobody knows what wuthering is, but it has been doing it since Friday.
  chests: [the grouse butt, the locked diary, the shepherd's lunch box, the trunk from the attic]
  places:
    - Blasted Heath | meadow | It was just the Heath, until people had to walk across it.
    - The Parsonage | house | Three sisters are coughing at three windows. Each has a publisher.
    - Lovers' Leap | mountain | It is about two feet. They were not, it turned out, all that keen.
    - Gibbet Hill | hills | It has been let as a place to hang baskets, but the geraniums know.
    - Three Witches | stones | They cannot find a date when they are all free to meet again.
    - Lonely Inn | hut | As you go in, everybody stops talking. They had run out in about 1950.
    - Hound's Footprint | marsh | It is gigantic. Beside it, in a tree, somebody has hung a gigantic little bag.
    - Lucky Heather | flowers | It has been rained on for nine thousand years. You would hate to meet the other kind.
    - Cattle Grid | gate | Keith, a sheep, is on the far side. He has four small planks.
    - Brooding Crag | mountain | It has a terrible secret, and keeps sighing until you ask.
    - Long Barrow | stones | A king lies here with all that he would need in the next world, except the wheel.
    - Firing Range | signpost | It is safe when the red flag is down. The red flag has been shot.
    - Ruined Abbey | ruins | It was the horses, and then the cards.
    - Ilkley Hat | bench | So this is where it was.
    - Stone Circle
    - Site of Battle
    - Roman Road
    - Dry Stone Wall
    - The Halt
    - Crossroads
    - Hermit's Hut
  creatures:
    - { like: the ram, traits: [beast, furious], rhythm: [feint, feint, wallop] }
    - name: the grouse
      picture: hen
      traits: [bird, touchy]
      rhythm: [swipe, feint, wallop]
      entrance: A grouse does not like to complain, but.
      attacks: [goes on about the heather, brings up last August, has another thing]
      loses: The grouse says that this is just typical.
      wins: She says that you went down very awkwardly, and right where she was going to sit.
    - name: the Hound
      picture: wolf
      traits: [beast, quick]
      rhythm: [swipe, wallop, feint]
      entrance: A vast hound with flaming jaws bounds out of the fog. A distant voice calls that he is only being friendly.
      attacks: [just wants to play, has never done that before, is only saying hello to your spleen]
      loses: The owner arrives, and says that you must have done something to upset him.
      wins: The distant voice says that he likes you.
    - name: the adder
      picture: snake
      traits: [beast, sly]
      rhythm: [feint, swipe, swipe, wallop]
      entrance: An adder has put two and two together, and does not care for what it makes you.
      attacks: [sums you up, carries one, takes something away]
      loses: The adder goes forth. He cannot do the other thing without logs.
      wins: You are rounded down.
    - name: the ghost
      picture: ghost
      traits: [airborne, touchy]
      rhythm: [swipe, swipe, wallop]
      entrance: A ghost has been wailing at a window for two hundred years, and has just learned that it is the wrong house.
      attacks: [goes right through you, hits the high note, does the dance]
      loses: The ghost gives herself up.
      wins: You go as white as her.

- name: the Quite New Forest
  colour: green
  description: It was planted in 1079, and the older woods still call it a development.
  chests: [the hollow log, the picnic basket, the outlaw's cash box, the squirrel's safe]
  places:
    - The Clearing | wood | It is where the trees go if they did not get the grades.
    - Gingerbread Cottage | hut | The survey found rising jam.
    - Outlaws' Camp | camp | They rob the rich and give to the poor, who are then rich. It is steady work.
    - Family Tree | oak | One branch is not spoken of, and has all the best nuts.
    - Fallen Tree | wood | It did make a sound. It would just have liked somebody to be there.
    - Bears' Picnic | meadow | It is a big surprise, chiefly in what they are eating.
    - Nature Trail | signpost | Stop 7 is a post, on which you can see the number 7.
    - Charcoal Burner's | hut | He has been trying for forty years to do a sausage.
    - Grandmother's House | house | She has always had big teeth, and is getting tired of the woodcutter.
    - Trail of Crumbs | road | It ends at a pigeon who cannot get up.
    - Tree House | oak | It began as a plank. There is now a dispute about the conservatory.
    - Neck of the Woods | birches | Somebody has knitted it a scarf.
    - Petrified Wood | pines | It has seen the man with the clipboard and the tin of paint.
    - Log Pile | wood | Day 1, was a tree. Day 2, was not. Day 3, woodlice.
    - Royal Oak
    - Lone Pine
    - Silver Birches
    - Bluebell Wood
    - Fairy Ring
    - Mushroom Dell
    - Bramble Patch
    - Scout Camp
  creatures:
    - { like: the boar, traits: [beast, thick-skinned], rhythm: [swipe, feint, wallop] }
    - { like: the squirrel, traits: [beast, quick], rhythm: [feint, swipe, swipe] }
    - { like: the stag, traits: [beast, furious], rhythm: [swipe, wallop, feint] }
    - { like: the bat, traits: [beast, airborne], rhythm: [feint, swipe, wallop] }
    - name: the woodpecker
      picture: sparrow
      traits: [bird, quick]
      rhythm: [feint, feint, wallop]
      entrance: A woodpecker has had a headache for six years, and cannot think why.
      attacks: [knocks, knocks again in case you are in, tries round the back]
      loses: The woodpecker stops for a moment. “Oh,” he says. “Oh, that's lovely.”
      wins: A family of nuthatches moves into you in the spring.

- name: Grabbe Park
  colour: pink
  description: The ninth Earl has opened the grounds to the public, and is watching them from behind a curtain.
  chests: [the family vault, the donations box, the butler's pantry, the croquet box]
  places:
    - The Ha-Ha | fence | You do not see it until the last moment. From the house comes the sound that it is named for.
    - Capability Lake | pond | It took nine hundred men six years to make it look as if nobody had bothered.
    - The Orangery | greenhouse | It is next to the Lemonery and the Nunnery, which did not take.
    - Topiary Walk | maze | It was a peacock until the gardener sneezed, and has since been a hen, a pear and a misunderstanding.
    - East Wing | castle | The house has only the one, and goes round in circles.
    - Gift Shop | hut | The family motto is on a tea cloth. It means “You Break It, You Have Bought It”.
    - Croquet Lawn | meadow | Two aunts are being perfectly charming. An ambulance is standing by.
    - Statue of Victory | statue | She has no head and no arms. You would like to see the statue of who lost.
    - Ice House | cave | It is where the Earl and Countess go to have breakfast.
    - Tradesmen's Entrance | gate | It will be open some time between eight and six.
    - Walled Garden | vegetables | There is no door. It is said to be lovely.
    - The Long Drive | road | Halfway up, a small voice from the rhododendrons asks if we are nearly there yet.
    - Pets' Cemetery | stones | Here lie Bouncer, Bouncer, Bouncer and Nanny.
    - Safari Park | gate | The lions are all at one end. Keith, a sheep, is at the other, looking at them.
    - The Folly
    - Yew Turn
    - Sundial
    - Fountain of Middle Age
    - Glasshouse
    - Newton's Orchard
    - Little Chapel
  creatures:
    - name: the peacock
      picture: rooster
      traits: [bird, touchy]
      rhythm: [feint, swipe, wallop]
      entrance: A peacock has a hundred eyes, and saw you not looking with all of them.
      attacks: [screams like a murder in a shrubbery, opens in your face, turns round slowly]
      loses: The peacock walks off. From behind, it is all scaffolding.
      wins: You are made to say which side is his best, until dark.
    - name: the room guide
      picture: owl
      traits: [bird, official, sly]
      rhythm: [swipe, swipe, feint]
      entrance: A volunteer has seen you glance at something, and is coming over with the laminated sheet.
      attacks:
        [tells you the date of it, asks you not to touch, asks if you have thought of joining]
      loses: The guide sits down, on the chair with the thistle on it.
      wins: You are roped off.
    - name: the death-watch beetle
      picture: beetle
      traits: [bug, armoured]
      rhythm: [feint, feint, swipe, wallop]
      entrance: A death-watch beetle's family has been in the house longer than the Earl's, and has more of it.
      attacks: [ticks, bores you, brings down a beam]
      loses: The beetle stops. You shake him, but he has not been wound.
      wins: You are listed.
    - name: the lion
      picture: lion
      traits: [beast, furious]
      rhythm: [swipe, feint, wallop]
      entrance: A lion has been rampant on the gatepost since 1740, and has got down with cramp.
      attacks: [goes passant, goes regardant, quarters you]
      loses: The lion goes couchant, and then dormant.
      wins: You are displayed on a field, vert.
    - { like: the spider, traits: [bug, sly], rhythm: [swipe, wallop, feint] }

- name: the County Show
  colour: gold
  description: Everything here has been washed, brushed and told that it is not about winning.
  chests: [the tombola drum, the trophy cabinet, the judges' hamper, the bran tub]
  places:
    - Jam Tent | tent | Mrs Dibble has come second. The police are keeping an open mind.
    - Main Ring | fence | The loudspeaker says that the next event will be the frnnng of the bwaaarp, and would owners please.
    - Guess the Weight | tent | It is meant to be of the cake. The woman holding it has had a long day.
    - Sheepdog Trials | gate | He has changed his plea. Keith, a sheep, is foreman of the jury.
    - Beer Tent | tent | It is holding up well, and so far has only been sick once.
    - Vintage Tractors | tractor | A man sniffs the exhaust of a 1952, and is getting blackcurrant.
    - Lost Children | hut | They have a flag now, and a conch. Parents are advised not to approach.
    - Coconut Shy | fair | It comes out if you stay very still.
    - Morris Ground | meadow | The bells are to give you a sporting start.
    - Longest Runner Bean | vegetables | This is the middle of it. The judges set off along it on Thursday.
    - Welly Wanging | meadow | The record is sixty yards, by a man who had not been told to take it off.
    - Overflow Car Park | marsh | It has.
    - Tug of War | fence | It has been level since noon. Both ends are tied to the same tractor.
    - Fortune Teller | caravan | A card in the window says CLOSED, AS FORESEEN.
    - Tea Tent
    - Prize Marrow
    - Haystack
    - Stable Door
    - Ploughman's Rest
    - Beehives
    - Crop Circle
    - Cabbage Patch
  creatures:
    - { like: the cow, traits: [beast, thick-skinned], rhythm: [feint, feint, wallop] }
    - { like: the hen, traits: [bird, furious], rhythm: [swipe, feint, swipe] }
    - name: the judge
      picture: pig
      traits: [beast, official]
      rhythm: [feint, swipe, wallop]
      entrance: A pig in a bowler hat has mistaken you for Class 14, Any Other Vegetable.
      attacks: [feels your stalk, looks at your underneath, cuts a piece out of you to try]
      loses: The judge's decision is, for once, not final.
      wins: You are Highly Commended, and left out overnight.
    - name: the wasp
      picture: bee
      traits: [bug, airborne, prickly]
      rhythm: [feint, swipe, wallop]
      entrance: A wasp will leave you alone if you leave it alone. Nobody has told the wasp.
      attacks: [goes round your head twice, gets into your drink, shows you what it is for]
      loses: The wasp goes into a tent by the door, and spends the rest of its life on the window.
      wins: Everybody agrees that you should not have flapped.
    - name: the alpaca
      picture: camel
      traits: [beast, touchy]
      rhythm: [wallop, feint, swipe]
      entrance: An alpaca has been called a llama four hundred times today. You open your mouth.
      attacks: [spits, explains the difference, looks at you from under the haircut]
      loses: The alpaca admits to a llama on his mother's side.
      wins: You are made into a very expensive sock.

- name: the Cut
  colour: olive
  description: The canal goes everywhere that the railway does, and arrives in the following spring.
  chests: [the lock-keeper's locker, the painted coal scuttle, the bait tin, the dredged-up safe]
  places:
    - Bottom Lock | gate | A couple are working it together. They will tell the solicitors that it began here.
    - Flight of Locks | waterfall | There are twenty-nine. It is the slowest flight in the world, and there is no film.
    - The Towpath | road | A bell rings behind you. It is a cyclist, letting you know what it was.
    - Narrowboat | boat | The owners have been passing each other in the kitchen since Easter.
    - Trolley Reach | river | They come back every year to the very shallows where they were thrown in.
    - The Aqueduct | bridge | It takes a boat over a river. The river has never got over it.
    - Legging Tunnel | cave | There is a light at the end of it, but it is closed on Mondays.
    - Anglers' Bank | reeds | Eleven men have been told that they ought to get out more, and this is their revenge.
    - The Navigation | hut | It is a pub. Nobody has ever been able to find it twice.
    - Swing Bridge | bridge | It don't mean a thing.
    - The Potteries | factory | It is now a museum of how awful it was, and the same families work there.
    - Winding Hole | pond | A seventy-foot boat is turning in a sixty-nine-foot space. People have brought chairs.
    - Dry Dock | anchor | It has not touched a drop for three years, and takes it one barge at a time.
    - Speed Limit | signpost | Four miles an hour. Keith, a sheep, has been pulled over.
    - Old Mill
    - Boating Lake
    - Troll Bridge
    - Babbling Brook
    - Windmill
    - The Long Cut
  creatures:
    - { like: the goose, traits: [bird, furious], rhythm: [swipe, swipe, wallop] }
    - { like: the beaver, traits: [swimmer, beast, armoured], rhythm: [feint, swipe, wallop] }
    - name: the swan
      picture: swan
      traits: [bird, swimmer, thick-skinned]
      rhythm: [feint, wallop, swipe]
      entrance: A swan belongs to the Crown, and has diplomatic immunity.
      attacks: [stays serene above the waterline, ups you, chooses an arm]
      loses: The swan sings. So it is true, and you can see why they leave it till last.
      wins: You do the dying, and it is thought rather overdone.
    - name: the water rat
      picture: rat
      traits: [swimmer, quick]
      rhythm: [swipe, feint, wallop]
      entrance: A water rat says that there is nothing half so much worth doing as messing about with you.
      attacks: [lists what is in the hamper, sticks his oar in, presses a cold tongue on you]
      loses: The rat admits that he is a vole.
      wins: You are simply messed about, in a boat.
    - name: the lock-keeper
      picture: tortoise
      traits: [official, armoured]
      rhythm: [feint, feint, wallop]
      entrance: The lock-keeper has been watching you do it wrong for some time, with his arms folded.
      attacks: [sucks his teeth, lowers you by six feet, lets go of the handle]
      loses: The lock-keeper says that that is one way of doing it.
      wins: You are left on the cill, as a warning to hire boats.

- name: the Outskirts
  colour: rust
  description: Every road is named after what was dug up to build it.
  chests: [the wheelie bin, the up-and-over garage, the parcel locker, the chest freezer]
  places:
    - Magic Roundabout | signpost | A learner who got on in March has been made a feature.
    - Dunroamin | house | Next door are Dunspeakin and, beyond the hedge, Dunsuin.
    - The Leylandii | pines | They were four feet high at breakfast. The people behind have gone over to mushrooms.
    - Garden Centre | greenhouse | It sells fudge, fleeces and Christmas. A man is asking, hopelessly, about a plant.
    - The Tip | bins | You have brought the wrong sort of nothing, and must go round again.
    - Cul-de-Sac | road | It is French for having to turn round while everybody watches.
    - Neighbourhood Watch | house | Thirty curtains go up an inch. Keith, a sheep, is behind one of them.
    - Water Feature | fountain | It is so relaxing that nobody in the street has slept through the night since.
    - The Rec | meadow | It was short for something once. Now it is just misspelt.
    - Park and Ride | bus-stop | You can do either.
    - Show Home | house | All the furniture is three-quarter size, and so is the woman who shows you round.
    - Crazy Paving | road | It was fine until people started walking all over it.
    - The Barbecue | camp | A man who cannot find the kitchen is in sole charge of the chicken.
    - Roadworks | tractor | A sign apologises for any delay. The hole has had a birthday card from the King.
    - Request Stop
    - Model Village
    - New Ruins
    - Compost Heap
    - The Fence
    - Greener Grass
    - Wild Flowers
    - Cricket Pitch
  creatures:
    - { like: the gnome, traits: [armoured, touchy], rhythm: [swipe, feint, wallop] }
    - { like: the hedgehog, traits: [beast, prickly], rhythm: [feint, swipe, wallop] }
    - { like: the ant, traits: [bug, armoured], rhythm: [swipe, swipe, feint] }
    - name: the traffic warden
      picture: bee
      traits: [bug, official, thick-skinned]
      rhythm: [feint, swipe, wallop]
      entrance: Something in black and yellow says that you cannot stop there, and that she has started writing now.
      attacks: [photographs your feet, sticks it under your eyebrow, clamps you]
      loses: The warden finds that she is four minutes over, and has herself towed away.
      wins: You can be collected from a yard eleven miles away, cash only.
    - name: the slug
      picture: snail
      traits: [bug, sly]
      rhythm: [feint, feint, wallop]
      entrance: A slug cannot afford a place of his own, and has heard one snail too many say that it just takes hard work.
      attacks: [gets between your toes, eats your hostas, slugs you]
      loses: You tell him to take it with a pinch of salt. It was thoughtless, and it works.
      wins: In the morning there is only a silvery line, going up the wall.

- name: the Fells
  colour: grey
  description: They are named after what most visitors did.
  chests: [the rucksack, the summit tin, the rescue box, the frozen flask]
  places:
    - Base Camp | camp | It is not as bad as all that, though some of the songs are.
    - Gentle Stroll | mountain | So the guidebook calls it. There is a memorial to the author a little farther up.
    - The Cairn | stones | Every walker adds a stone from the path. It is the only way left to tell where the path was.
    - Tarn | pond | It is what they call a pond here, so that you will feel it was worth it.
    - Scree Slope | mountain | It is named after the noise that people make.
    - The Bothy | hut | It sleeps six, or one who snores.
    - Trig Point | tower | From here you can see seven counties, it says, on a picture of them.
    - Striding Edge | mountain | It is done on all fours, with the eyes shut, but the name had been printed.
    - Slate Mine | cave | It has been wiped clean, and is making a fresh start as a tea room.
    - Mountain Rescue | hut | They have had it for six weeks now, and hope to release it into the wild.
    - The Last Tree | pines | It is nine inches high and ninety years old, and does not want to hear about your knees.
    - Pencil Museum | factory | People come in out of the rain, and stay until they can face it again.
    - Youth Hostel | house | The youngest is sixty-one, and has been made to do the washing-up.
    - North Face | mountain | It has never been climbed. Keith, a sheep, is halfway up it, eating something.
    - False Summit
    - Molehill
    - Rolling Hills
    - Nether Falls
    - Poet's Corner
    - Counting Stile
    - Lower Bottom
    - Kissing Gate
  creatures:
    - { like: the mole, traits: [beast, official, sly], rhythm: [feint, wallop, swipe] }
    - name: the eagle
      picture: eagle
      traits: [bird, airborne]
      rhythm: [feint, feint, wallop]
      entrance: An eagle can see a mouse at two miles, and has been looking at your hat since the car park.
      attacks: [looks down on you, stoops to it, drops a tortoise]
      loses: The eagle is not bald, he says, it is just how he has it cut.
      wins: You are taken home, and turned down by the children.
    - name: the rambler
      picture: goat
      traits: [beast, thick-skinned]
      rhythm: [swipe, swipe, wallop]
      entrance: A goat with a map round her neck says that there is a right of way, and that it goes through you.
      attacks: [wishes you good morning with both poles, uses you as a stile, asserts her rights]
      loses: The rambler agrees to a temporary diversion.
      wins: A small yellow arrow is nailed to you.
    - name: the yeti
      picture: giant
      traits: [furious, touchy]
      rhythm: [swipe, feint, wallop]
      entrance: A yeti has just read what they call him, and he has always tried so hard to be nice.
      attacks: [puts his foot in it, goes all blurry, is briefly abominable]
      loses: The yeti asks you not to tell anyone. You say that it will make no difference if you do.
      wins: All that is ever found is one blurred photograph of you, and experts say that it is a fake.
    - name: the daddy-long-legs
      picture: spider
      traits: [bug, airborne]
      rhythm: [swipe, feint, swipe, wallop]
      entrance: A daddy-long-legs has one day to live, and has decided to spend it on your face.
      attacks: [blunders into you, leaves you a leg, has no plan and carries it out]
      loses: The daddy-long-legs comes apart in a friendly way.
      wins: You run off a small cliff with your hands over your hair.
