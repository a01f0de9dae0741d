# Where things happen in a generated world. Any of these may hold any type of room.
- [
    Lower Bottom,
    meadow,
    'The village of Upper Bottom looks down on it, and has heard all the jokes.',
  ]
- [Wishing Well, well, 'A coin comes back up with a note: “Be realistic.”']
- [Reasonably Well, well, "It does not grant wishes, but it mustn't grumble."]
- [Kissing Gate, gate, 'You tell it that you are flattered, and climb over the wall.']
- [
    Babbling Brook,
    river,
    'It is telling you about its operation. It was telling you before you arrived.',
  ]
- [
    Weeping Willow,
    willow,
    "You ask what the matter is. It says that if you don't know, there is no point in telling you.",
  ]
- [The Folly, tower, 'A tower with no door, built by an earl who finished it from the inside.']
- [
    New Ruins,
    ruins,
    'Completed last spring, ahead of schedule, by the firm that was building the school.',
  ]
- [
    Crop Circle,
    wheat,
    'It is square. The visitors have left a note to say that it was their first one.',
  ]
- [
    Fairy Ring,
    mushrooms,
    'The fairies have retired to the coast. It is now a holiday let, and sleeps four hundred.',
  ]
- [
    Bramble Patch,
    brambles,
    'The best blackberry is just out of reach. Several sleeves have already tried for it.',
  ]
- [Windmill, windmill, 'The miller turns the sails by hand, to keep the wind going.']
- [Old Mill, mill, 'There was once trouble here. There is a plaque, and a gift shop that sells it.']
- [
    The Halt,
    railway,
    'The 9.14 is expected shortly. It has been expected by three generations of the same family.',
  ]
- [
    Inland Lighthouse,
    lighthouse,
    'Sixty miles from the sea, and not one wreck. The keeper feels that this speaks for itself.',
  ]
- [
    Scout Camp,
    camp,
    'The troop is working for its Getting Down From That Tree badge. Keith, a sheep, already has it.',
  ]
- [Bottomless Bog, marsh, 'It is two feet deep. The name refers to what it does to trousers.']
- [Echo Cave, cave, 'You shout “Hello!” After a pause, the cave says that it is with a customer.']
- [Lone Pine, pines, 'There are forty of them. They came for the solitude and are not speaking.']
- [Silver Birches, birches, 'They came second, and have been very gracious about it.']
- [Royal Oak, oak, 'A king once hid in this tree. A voice asks whether they have gone yet.']
- [Lily Pond, pond, 'A painter has been asked to move on, as he is making the lilies blurry.']
- [The Ford, river, 'A post shows the depth of the water. It is marked Fine, Hmm, and Goodbye.']
- [Humpback Bridge, bridge, 'Every twenty minutes it comes up for air.']
- [
    Troll Bridge,
    bridge,
    'A card says that the troll is away, appearing in another game. Please frighten yourself.',
  ]
- [
    Crossroads,
    signpost,
    'All four arms of the signpost say THIS WAY. Nobody has ever come back to complain.',
  ]
- [Roman Road, road, 'Dead straight for eleven miles, except where it goes round Keith, a sheep.']
- [The Long Cut, road, "It was a short cut until somebody's father said that he knew it."]
- [Molehill, hills, 'Planning permission has been granted for a mountain.']
- [False Summit, mountain, 'From here you can see the real summit, which is also false.']
- [Rolling Hills, hills, 'You wait for one to go by, and cross.']
- [Beehives, hives, 'The bees are working to rule. There is honey, but no humming.']
- [
    Glasshouse,
    greenhouse,
    'The people who live here have a lovely collection of stones, and you can see it is killing them.',
  ]
- [Prize Marrow, vegetables, 'The path used to go through here. Now it goes over, with a handrail.']
- [Cabbage Patch, vegetables, 'The slugs have left the gardener one leaf, and a review.']
- [
    Newton's Orchard,
    orchard,
    'People in wigs sit under every tree, rubbing their heads and waiting for an idea.',
  ]
- [
    Cricket Pitch,
    meadow,
    'The match is in its fifth day, and there are rumours that something may happen.',
  ]
- [
    Bandstand,
    tent,
    'The band has gone to the pub, all but the man with the triangle, who is still counting.',
  ]
- [Tea Tent, tent, 'There are nine kinds of trifle and one cup. Somebody is using the cup.']
- [Sundial, clock, 'It is ten minutes slow. A man from the council is coming to look at the sun.']
- [
    Dry Stone Wall,
    fence,
    'It makes a remark as you pass. It is some hours before you realise that it was a joke.',
  ]
- [The Fence, fence, 'Several people are sitting on it. They can see arguments for getting down.']
- [
    Greener Grass,
    meadow,
    'This is the other side. Now that you are here, the last field looks marvellous.',
  ]
- [Haystack, barn, 'You sit down for a moment and find the needle at once.']
- [
    Stable Door,
    barn,
    'It has been bolted, chained and fitted with an alarm. There is a postcard from the horse.',
  ]
- [Sheep Dip, pond, 'Keith, a sheep, has brought his own breadsticks.']
- [Stone Circle, stones, 'Nobody knows who raised it, but on the last stone is carved LEFT A BIT.']
- [Hermit's Hut, hut, 'The hermit is out. It is his night for hermit club.']
- [
    Bird Hide,
    reeds,
    'Six people in anoraks are keeping very still. A bittern is ticking them off in a book.',
  ]
- [
    Boating Lake,
    boat,
    'A couple are having a row. It is getting them nowhere, as they face opposite ways.',
  ]
- [The Beach, sandcastle, 'The tide went out in March, and said not to wait up.']
- [Fountain of Middle Age, fountain, 'One sip, and you have opinions about the bypass.']
- [
    Memorial Bench,
    bench,
    'For Arthur, who loved this spot. Arthur would like people to stop leaving flowers on him.',
  ]
- [
    Request Stop,
    bus-stop,
    'The bus will stop if you put out your hand. It does not do any other requests.',
  ]
- [
    Little Chapel,
    church,
    'It holds one. The congregation waits outside until the vicar has finished, and then they swap.',
  ]
- [
    Model Village,
    village,
    'It has a model of itself, and so has that. Far down inside, someone tiny with a sword is looking up.',
  ]
- [Yew Turn, maze, 'A hedge that brings you back the way you came. It is popular with ministers.']
- [Bluebell Wood, wood, 'You cannot see it. There are too many trees in the way.']
- [Wild Flowers, flowers, 'They were up until three again. A daisy is asleep in a traffic cone.']
- [
    Ploughman's Rest,
    tractor,
    'The ploughman has never seen the lunch. Everyone else seems to have had it.',
  ]
- [
    Nether Falls,
    waterfall,
    'The water is piped back to the top at night. Some of it has been over eleven thousand times.',
  ]
- [
    Compost Heap,
    bins,
    'It is warm, it is rich and it does nothing all day. It has been asked to stand for parliament.',
  ]
- [
    Poet's Corner,
    flowers,
    'A cloud is wandering about by itself, and would like it known that it is perfectly happy.',
  ]
- [
    Site of Battle,
    ruins,
    'Here, in 1471, two armies agreed to meet. One of them went to the other Site of Battle.',
  ]
- [
    Mushroom Dell,
    mushrooms,
    'All of these can be eaten, says the guidebook, and some of them twice.',
  ]
- [
    Counting Stile,
    fence,
    "Sheep line up here all night to jump for insomniacs. Keith has a doctor's note.",
  ]
