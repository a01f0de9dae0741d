emberhall: dungeon
title: Lost Property
author: Emberhall
blurb: One night, one closed railway, and three things to give back before the last train.
image: Cover
markup: true

items:
  - {
      id: Parrot Umbrella,
      name: Parrot Umbrella,
      about: 'Black, with a smug handle.',
      art: umbrella,
      kind: key,
    }
  - {
      id: Red Mitten,
      name: Red Mitten,
      about: The label says SUNDRY. Who was called that? Try behind the tea room.,
      art: sock,
      image: Mitten,
      kind: key,
    }
  - {
      id: Form Nine,
      name: Form Nine,
      about: 'A claim for one boy. Mr Ollery should see it, once he has his mitten.',
      art: scroll,
      kind: key,
    }
  - {
      id: Strongroom Key,
      name: Strongroom Key,
      about: 'Has been sat on for some time, but has not hatched.',
      art: key,
      kind: key,
    }
  - { id: Rock Cake, name: Rock Cake, about: 'Hard, round and load-bearing.', art: pie, kind: key }
  - { id: Trumpet, name: Trumpet, about: Forty years late for a boat., art: trumpet, kind: key }

endings:
  - {
      id: Claimed,
      title: Claimed,
      outcome: won,
      text: "You tie a label to his buttonhole, because he asks you to, and she signs for him. He says thank you to the door.\n\nThe train pulls out. Behind you the one lit window gets small and goes round the hill. Miss Abney has brought sandwiches, and has cut the crusts off half of them. Nobody says anything important. But somewhere past Nether Tarry, under the noise of the wheels, you can hear a man of seventy humming as he eats.",
      art: train,
      image: Train,
    }
  - {
      id: Replacement Bus,
      title: Replacement Bus,
      outcome: drawn,
      text: "The bus is warm and goes everywhere but Upper Tarry. From the top road you can see the one lit window, and somebody moving about behind it, putting things straight.\n\nYou are nearly home before you notice that you have left your cardigan. It comes by the second post, washed and folded, with a label on. The label says, *We were glad to have it, even for a short time.*",
      art: wagon,
    }
  - {
      id: All in Order,
      title: All in Order,
      outcome: drawn,
      text: "Three items, three signatures. Mr Ollery comes as far as the green door and waves, with the hand that has the mitten on.\n\nThe old woman waves back until the tunnel. “He looks well,” she says. “I put in for him once, you know. I sent it down the tube.” She offers you a sandwich. She seems to have made enough for two.\n\nThe agency says it was a very tidy job. You think about that cellar more than you expected to.",
      art: train,
    }
  - {
      id: Pending Enquiries,
      title: Pending Enquiries,
      outcome: drawn,
      text: "You let the train go. So, at the last moment, does the old woman, who says she can hear that kettle being filled wrongly from here.\n\nThe men who come to pull the station down lose their crowbar on the first morning. They are given a form. That was six years ago, and the matter is receiving attention. You have your own stamp now. At four every day there are three cups on the counter, and a saucer outside for the goose.",
      art: teapot,
    }

dungeons:
  - name: Upper Tarry
    rooms:
      - id: Station Approach
        name: Station Approach
        art: gate
        image: Cover
        map: [0, 0]
        text: |-
          The railway to Upper Tarry closed on Tuesday. It is now Friday, but it has always run a little behind. One last train is coming at midnight to take away the spoons.

          You are from the agency. The agency said it was light clerical work, and to bring a cardigan. At the top of the lane stands a small brick station with one window lit. Somebody has swept the step. Somebody has also weeded round the notice saying that it will all be pulled down.
        again: The lane is dark and smells of nettles. The bus stop is still there, if you want it. So is the lit window.
        choices:
          - label: Go in
            goto: Booking Hall
          - label: Give up and catch the bus
            end: Replacement Bus
      - id: Booking Hall
        name: Booking Hall
        art: clock
        map: [1, 0]
        text: |-
          The booking hall smells of coal and wet dog, though it has had neither for years. The clock says ten past eleven. A card beneath it explains that it is moved on by hand, when everybody is ready.

          There is a timetable on one wall and an arch to the platforms in another. The third has a green door marked LOST PROPERTY. Behind it, someone is stamping things slowly, like a man saying goodbye to each of them.
        again: The booking hall. The clock is waiting until everybody is ready.
        choices:
          - label: Try the green door
            goto: The Office
          - label: Read the timetable
            goto: The Timetable
          - label: Go out to Platform One
            goto: Platform One
          - label: Step out into the lane
            goto: Station Approach
      - id: The Office
        name: The Office
        art: desk
        map: [2, 0]
        text: |-
          The clerk is about seventy, and very clean. His nameplate says MR S. OLLERY.

          “Three items outstanding,” he says. “An umbrella, for Mrs Peake in the waiting room. A trumpet, for Mr Dob in the signal box. And a mitten.” He does not say who the mitten is for. “Then I can close the ledger, and you can catch the train.”

          You ask if he is catching it too.

          “Unclaimed articles may not leave the premises,” says Mr Ollery, and straightens a pencil that was straight.
        again: 'Mr Ollery looks up, and runs his pencil down the list. “{marked umbrella returned? Umbrella, returned. | Umbrella, Mrs Peake.} {marked trumpet returned? Trumpet, returned. | Trumpet, Mr Dob.} {marked mitten returned? Mitten, yes. | Mitten.}”'
        choices:
          - label: Look in the ledger
            goto: The Ledger
          - label: Go into the stacks
            goto: The Stacks
          - label: Give him the mitten
            take: [Red Mitten]
            mark: [mitten returned]
            goto: Item One
            if:
              has: [Red Mitten]
              marked: [knows Sundry]
          - label: Hand in Form Nine
            take: [Form Nine]
            mark: [claimed]
            goto: Claim Allowed
            if:
              has: [Form Nine]
              marked: [mitten returned]
          - label: Back to the booking hall
            goto: Booking Hall
      - id: The Timetable
        name: The Timetable
        art: scroll
        map: [1, 1]
        text: |-
          The timetable is six feet high and mostly footnotes. People used to bring sandwiches.

          The milk train left at 5.05. The market train left at 9.20, or when the pig was on. The boat train left at 6.15, and beside this there is a tiny dagger. You follow the dagger down the wall, past a cross, two stars and a squashed fly, until you are lying on the floor.

          *Except Saturdays,* it says, *when twenty-five minutes later.* The fly means no buffet.
        choices:
          - label: Get up
            goto: Booking Hall
      - id: Platform One
        name: Platform One
        art: train
        map: [2, 1]
        text: |-
          Platform One has an iron canopy, three fire buckets and a view of Platform Two. The rails are already going brown. A chocolate machine stands by the wall, holding on to the same bar it has refused four generations.

          The waiting room has a fire in it. The tea room is dark. At one end of the platform is a garden, and at the other a footbridge. The train will stop here, once you have finished. It has been asked not to hurry you.
        again: Platform One. A little wind is going through the station without stopping.
        choices:
          - label: Waiting room
            goto: Waiting Room
          - label: Tea room
            goto: Tea Room
          - label: Garden
            goto: Station Garden
          - label: Footbridge
            goto: Footbridge
          - label: Booking hall
            goto: Booking Hall
          - label: Ring for the last train
            goto: The Last Train
            if:
              marked: [umbrella returned, trumpet returned, mitten returned]
            locked: 'Not until umbrella, trumpet and mitten are all returned.'
      - id: The Ledger
        name: The Ledger
        art: tome
        map: [3, 0]
        text: |-
          The ledger lists everything ever left on the line. There are nine thousand gloves, a harmonium and the lower half of a pantomime horse, occupied. Nearly every entry has been ruled through in red.

          You turn back to the first page, which is sixty-six years old.

          *Item One. Mitten, red, with boy attached. Found on the 4.12 by Miss Abney, Refreshments. Mitten to strongroom. Boy to tea room, pending enquiries.*

          The last column is headed CLAIMED BY. It is blank, and the paper there has been worn soft by a thumb.
        choices:
          - label: Close it gently
            goto: The Office
      - id: The Stacks
        name: The Stacks
        art: books
        map: [3, 1]
        text: |-
          The shelves go back much further than the building does. Mr Ollery puts this down to good packing.

          Everything here has been written off and is going to a museum. You pass bowler hats, hot-water bottles and eleven copies of the same long novel, each with a ticket at page thirty. Signs point to UMBRELLAS, TEETH and STRONGROOM. A brass tube runs along the ceiling and dives down the cellar steps, as if it has remembered something.
        again: The stacks. A hat settles somewhere in the dark.
        choices:
          - label: Umbrellas
            goto: Umbrellas
          - label: Teeth
            goto: Teeth
          - label: Strongroom
            goto: Strongroom Door
          - label: Cellar
            goto: The Cellar
          - label: Back to the office
            goto: The Office
      - id: Item One
        name: Item One
        art: desk
        image: Mitten
        map: [2, 2]
        text: |-
          “I believe this is yours, Sundry,” you say.

          Mr Ollery asks if he has any proof of identity. Then he admits that he has. He signs on both sides of the counter, walking round to do it. The mitten goes on as far as his second knuckle.

          “That is the mitten dealt with,” he says. “It leaves only the attachment. She was very good to me, you know. But she never put in a form.” He listens to the old message tube for a moment. It seems to be a habit.
        choices:
          - label: Give him a moment
            goto: The Office
      - id: Claim Allowed
        name: Claim Allowed
        art: stamp
        map: [3, 2]
        text: |-
          Mr Ollery reads the front of the form. He reads the back. He takes off his glasses and reads it again without them.

          “It is in pencil,” he says. “It ought to be in ink.”

          You say nothing.

          “There is some discretion,” says Mr Ollery.

          It takes him two goes to ink the stamp. He turns to the first page of the ledger, writes a name in the last column, and rules a red line, not quite straight. Then he reaches for his coat. It still has the shop’s pins in.
        choices:
          - label: Go and see about the train
            goto: Booking Hall
      - id: Waiting Room
        name: Waiting Room
        art: campfire
        map: [1, 2]
        text: |-
          Mrs Peake has come in every Friday for nineteen years to ask about her umbrella. She has been offered others.

          “It’s black,” she says. You wait. “It has a bird on the handle. Arnold carved it. It’s the bird that beat him.”

          You ask which bird that was.

          “I don’t discuss it. I said all I had to say on the bench.” She nods towards the garden, and goes back to glaring at the fire, which sits up a bit.
        again: The waiting room. Mrs Peake has the good chair. Through the window you can see the garden, and her bench.
        choices:
          - label: Give her the umbrella
            take: [Parrot Umbrella]
            mark: [umbrella returned]
            goto: Mrs Peake
            if:
              has: [Parrot Umbrella]
          - label: Back to the platform
            goto: Platform One
      - id: Tea Room
        name: Tea Room
        art: teapot
        map: [2, 3]
        text: |-
          The chairs are up on the tables. Miss Abney ran this room for fifty years, and then retired up the line to her sister’s. People still wipe their feet when they think of her.

          Beside the urn is the mouth of a brass message tube, marked CLAIMS. Behind the counter is the pantry. On the counter is the glass dome where they kept the last rock cake. It was baked for the opening of the footbridge, and for a time formed part of it.
        again: The tea room. The urn shows you a short, wide version of yourself.
        choices:
          - label: Take the rock cake
            say: You bend your knees and keep your back straight.
            give: [Rock Cake]
            once: true
          - label: Look in the pantry
            mark: [knows Sundry]
            goto: The Pantry
          - label: Back to the platform
            goto: Platform One
      - id: Station Garden
        name: Station Garden
        art: bench
        map: [0, 1]
        text: |-
          The name of the station is spelt out in white stones. Some have been borrowed, so that for years passengers have been welcomed to UP TA.

          Among the wallflowers is a bench with a brass plate. *In memory of Arnold Peake, who feared no goose, and who came second in the County Recitation Contest to a parrot.* Underneath, in smaller letters, it says, *It was prompted.*

          One end of the seat is worn pale. The other end has been kept nice.
        choices:
          - label: Back to the platform
            goto: Platform One
      - id: Footbridge
        name: Footbridge
        art: bridge
        map: [3, 3]
        text: |-
          From the top of the footbridge you can see the whole railway. It comes out of one hill, has a look at Upper Tarry, and goes into another.

          Children used to stand here to be covered in smoke. Their initials are cut all along the rail. One set, S.O., has been written neatly on a luggage label and tied on instead. It faces up the line, the way the 4.12 came in. The boards are worn in that spot, first by small feet and then by larger ones.
        again: 'The footbridge. Stars above, weeds below.'
        choices:
          - label: Down to Platform Two
            goto: Platform Two
          - label: Down to Platform One
            goto: Platform One
      - id: The Last Train
        name: The Last Train
        image: Train
        map: [1, 3]
        text: |-
          Somebody moves the clock on to midnight, and the train comes out of the hill. It is one green engine and two carriages, with every lamp lit. Mr Dob gives it the signal and eight bars of the waltz. Mrs Peake gets in with her umbrella up. The spoons are loaded.

          At the last window sits a very small, very old woman in a hat. She has come all the way down the line for the ride, she tells the guard. She is looking past him at the green door.
        again: The train stands breathing at the platform. The old woman in the hat is still watching the green door.
        choices:
          - label: Bring Mr Ollery to her window
            goto: Miss Abney
            if:
              marked: [claimed]
            locked: He is still unclaimed. Something landed in the cellar.
          - label: Get on alone
            end: All in Order
            if:
              unmarked: [claimed]
          - label: 'Stay, and put the kettle on'
            end: Pending Enquiries
          - label: Ask the guard to wait
            goto: Platform One
      - id: Umbrellas
        name: Umbrellas
        art: umbrella
        map: [3, 4]
        text: |-
          Four thousand umbrellas hang from the rafters like bats with pensions. All of them are black. Each was lost on a day that started wet and turned out nice, so it is, on the whole, a cheerful room.

          They are filed by handle. You walk through Plain, Cane and Regimental, and round a puddle that has its own label. At the far end is a small glass case marked BIRDS. You have the feeling of being looked at sideways.
        again: 'Four thousand umbrellas, dripping from memory.'
        choices:
          - label: Open the case of birds
            goto: Bird Handles
          - label: Back to the stacks
            goto: The Stacks
      - id: Teeth
        name: Teeth
        art: jar
        map: [2, 4]
        text: |-
          Two hundred sets of teeth sit in two hundred jars, all delighted to see you. Most were lost at the same bump outside Nether Tarry.

          Pinned to the shelf is a note in Mr Ollery’s writing. *Strongroom key: goose has it. Goods yard. Do not reason with her. Try baking.*

          Below that is a much older note, from some other clerk. *Message tube from tea room blocked since Monday. Wants a good blow. Will see to it tomorrow.* The drawing pin has rusted right through.
        choices:
          - label: Smile and withdraw
            goto: The Stacks
      - id: Strongroom Door
        name: Strongroom Door
        art: door
        map: [0, 2]
        text: |-
          The strongroom door is four inches of green steel. It was put in to protect bullion, in case anybody in Upper Tarry should get some. The keyhole is polished bright. So is a patch higher up, about where a man might rest his forehead.

          Beside the door is a hook marked KEY. {has Strongroom Key? You have what belongs on it, still slightly warm. | There is nothing on the hook but a white feather. Muddy webbed footprints lead away towards the goods yard, not hurrying.}
        again: 'Four inches of green steel, and a hook marked KEY.'
        choices:
          - label: Unlock the door
            goto: The Strongroom
            if:
              has: [Strongroom Key]
            locked: Locked. The goose in the goods yard has the key.
          - label: Back to the stacks
            goto: The Stacks
      - id: The Cellar
        name: The Cellar
        art: valve
        map: [1, 4]
        text: |-
          The cellar holds a boiler, a deckchair and the end of the brass message tube. It was put in so that the staff need not speak to one another, and was thought a great success.

          Under its mouth is a wire basket marked CLAIMS. One branch of the tube comes from the tea room and another from the signal box. You tap along it. It rings, and rings, and then goes *tock*. Something is stuck up there. It would take a trained pair of lungs to shift it.
        again: The boiler, the deckchair, and the wire basket under the message tube.
        choices:
          - label: See what the tube has brought
            give: [Form Nine]
            goto: The Canister
            if:
              marked: [trumpet returned]
            once: true
            locked: The tube is blocked. It wants a good blow from the signal box.
          - label: Go up
            goto: The Stacks
      - id: Bird Handles
        name: Bird Handles
        art: owl
        map: [3, 6]
        text: |-
          The case was built for four umbrellas with carved heads. There is a goose, an owl, a raven and a parrot. The goose looks violent. The owl looks as if it has been asked to chair something.

          The labels have all dropped off and lie in the bottom, saying *Mrs*. A notice reminds staff that one must never guess at an umbrella. Find out from the owner, it says, and if the owner is being difficult, find out from the neighbourhood.
        choices:
          - label: Take the goose
            say: The collar is engraved “To the Bishop, from all at the abattoir”. You put it back.
          - label: Take the owl
            say: It opens by itself and lets fall some very old confetti. Somebody else’s story. You put it back.
          - label: Take the parrot
            say: Under the beak, very small, is carved “No hard feelings. A.P.” This is the one.
            give: [Parrot Umbrella]
            once: true
          - label: Take the raven
            say: It is a sword-stick. You put it back more carefully than you took it out.
          - label: Shut the case
            goto: Umbrellas
      - id: The Strongroom
        name: The Strongroom
        image: Mitten
        map: [0, 5]
        text: |-
          There is room in here for a ton of gold. There is one peg, and on the peg hangs a child’s red mitten.

          It has a string, of the kind that goes up one sleeve and down the other so that nothing can ever get lost. There is no dust on it at all. Where the owner’s name should go, the label says SUNDRY. You had not thought of that as a name. Perhaps it is written somewhere else, in some place where a child was kept.
        again: The strongroom is very quiet. It has only ever had the one job.
        choices:
          - label: Take the mitten
            say: It weighs about as much as a biscuit. You carry it in both hands.
            give: [Red Mitten]
            once: true
          - label: Go out
            goto: Strongroom Door
      - id: The Canister
        name: The Canister
        art: quill
        map: [1, 5]
        text: |-
          In the basket lie a great deal of fluff and a brass canister. Inside is a Form Nine, Claim for Lost Article, dated sixty-six years ago.

          *Article:* Boy.

          *Distinguishing marks:* Hums when eating. Frightened of the boiler. Says thank you to doors.

          *Are you the owner?* I should like to be.

          *Value:* Here the writer has begun several times, and then gone on to the back.

          It is signed E. Abney, Refreshments. It has never been stamped.
        choices:
          - label: Carry it upstairs
            goto: The Stacks
      - id: Mrs Peake
        name: Mrs Peake
        art: parrot
        map: [0, 3]
        text: |-
          She looks at the parrot for some time. Then she puts the umbrella up, indoors, and sits under it. She holds it well over to the left, so that her own shoulder would be getting wet.

          “He was a wide man,” she says.

          After a while she signs your receipt. “I knew where it was, you know. I just liked having somewhere to go on Fridays. You be kind to that Ollery. Edith Abney brought him up in the pantry, and he still thinks she was only minding him.”
        choices:
          - label: Leave her to it
            goto: Platform One
      - id: The Pantry
        name: The Pantry
        art: crates
        map: [2, 5]
        text: |-
          Under the bottom shelf is a small bed made from a tea chest. It has been lengthened twice.

          Pencil marks climb the door frame. *Sundry, about 4. Sundry, 7. Sundry, 11, on tiptoe, does not count.* They go up and up. The last is level with your eyebrows and says, *Sundry, 16, starts Monday in Lost Property. To be called Mr Ollery.*

          Just under that, much fainter, the same hand has written, *Still no answer to my form. Do not like to ask.*
        choices:
          - label: Put out the light
            goto: Tea Room
      - id: Platform Two
        name: Platform Two
        art: mailbox
        map: [3, 5]
        text: |-
          Platform Two was for people going away, and has never been given as many geraniums. A poster shows a woman laughing at a beach ball. SHINGLEBY, it says. IT IS OFTEN QUITE BRIGHT.

          The left luggage room is here, and a gate to the goods yard, with a dent in it at about the height of a beak. At the far end stands the signal box. A man up there is pressing three fingers, one after another, on the handle of a mug.
        again: Platform Two. The woman on the poster is still pleased with her ball.
        choices:
          - label: Signal box
            goto: Signal Box
          - label: Left luggage
            goto: Left Luggage
          - label: Goods yard
            goto: Goods Yard
          - label: Footbridge
            goto: Footbridge
      - id: Signal Box
        name: Signal Box
        art: lever
        map: [2, 6]
        text: |-
          Mr Dob has thirty levers, and has knitted a cover for each.

          “I was going off to join a ship’s band,” he says. “Put my trumpet in a locker and went for a bun. Missed the boat train. There was a card up about a signalman, so.” He shrugs. That was forty years ago.

          “I picked the locker to match the time of the train, so I’d not forget. But I’ve tried 615, and it’s not that. Lovely day it was, too. All the weddings out, and the football just finished.”
        again: “Same number as the boat train,” Mr Dob is telling his mug. “Lovely day. Weddings, football. No school in the morning, only church.”
        choices:
          - label: Give him the trumpet
            take: [Trumpet]
            mark: [trumpet returned]
            goto: The Solo
            if:
              has: [Trumpet]
          - label: Climb down
            goto: Platform Two
      - id: Left Luggage
        name: Left Luggage
        art: lockers
        map: [3, 7]
        text: |-
          There are twelve lockers. To make the station seem busier, they have been given numbers in the hundreds. The locks wore out long ago, and since then the contents have been protected by manners.

          Most of the doors hang open. Five are shut. A notice says that the Company accepts no responsibility, and somebody has had to add *for luggage* in ink. It would be best to know which one you want before you start. Some of these have been shut a long while.
        again: 'Twelve lockers, guarded by manners.'
        choices:
          - label: Open 505
            say: A pint of milk. It has been through cheese and out the other side.
          - label: Open 615
            say: Empty, but for forty years of notes saying “Tried this one. Dob.”
          - label: Open 630
            say: The upper half of a pantomime horse. “Is he back yet?” it says. You shut the door.
          - label: Open 640
            give: [Trumpet]
            goto: Locker 640
            once: true
          - label: Open 920
            say: 'A small hat, with holes for a pig’s ears.'
          - label: Back to the platform
            goto: Platform Two
      - id: Goods Yard
        name: Goods Yard
        art: goose
        map: [2, 7]
        text: |-
          The goose arrived nine years ago, labelled THIS WAY UP, and has never been signed for. She lives in a coal wagon. The railway has twice sent a man about her, and the second time it was to look for the first man.

          She has built a nest out of things that people needed. You can see a whistle, a stationmaster’s cap and, right in the middle, the place of honour. She keeps that for whatever is hardest and most like an egg. She began with the strongroom key.
        again: The goose watches you from her wagon. She has not forgotten anything.
        choices:
          - label: Offer her the rock cake
            say: She taps it. She has never met anything so promising. She climbs on to it with a tender look, and kicks the key out of the wagon.
            take: [Rock Cake]
            give: [Strongroom Key]
            if:
              has: [Rock Cake]
            once: true
            locked: You need something hard and round. The tea room might oblige.
          - label: Reason with her
            say: You put your case. She puts hers. You find that you are standing on the other side of the yard.
          - label: Back away
            goto: Platform Two
      - id: The Solo
        name: The Solo
        art: trumpet
        map: [1, 6]
        text: |-
          “A *Saturday*,” says Mr Dob. “Then I never missed it. I was early.” He thinks about the sea for a moment. Then he looks at his thirty levers in their thirty covers. “Well, I’d have been sick,” he says.

          He does not want to wake the village, so he puts the bell of the trumpet to the message tube and plays a slow waltz into that. The whole station hums. On the top note something goes *thoop*, rattles away under both platforms, and lands with a clang in the cellar.
        choices:
          - label: 'Applaud, and climb down'
            goto: Platform Two
      - id: Locker 640
        name: Locker 640
        art: music
        map: [3, 8]
        text: |-
          The door opens with a small sigh, in B flat. Inside is a trumpet, wrapped in a young man’s best shirt.

          With it are a comb, a phrase book and a list headed THINGS TO DO ABROAD. The list says, *1. See an orange growing. 2. Moustache. 3. Be good at something and have people rely on me.* You think of forty years of trains, all going carefully past one another. You borrow the pencil and tick number three. Then you take the trumpet.
        choices:
          - label: Shut the locker
            goto: Platform Two
      - id: Miss Abney
        name: Miss Abney
        art: ticket
        map: [0, 4]
        text: |-
          Miss Abney is ninety-four. She lets down the window and inspects him.

          “Your claim has been allowed,” says Mr Ollery. “The Company regrets the delay.”

          “I thought you’d seen it,” she says. “I thought you were being tactful.”

          “It was in the tube.”

          “Ah,” says Miss Abney. “The tube.”

          They both look at the door handle for a bit. Then she opens her handbag and takes out a red mitten, for the other hand. She has knitted it again every few years, to keep up. It fits.
        choices:
          - label: See them aboard
            end: Claimed

pictures:
  - name: Cover
    data: UklGRlYVAABXRUJQVlA4WAoAAAAgAAAAfwIAZwEASUNDUMgBAAAAAAHIAAAAAAQwAABtbnRyUkdCIFhZWiAH4AABAAEAAAAAAABhY3NwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAA9tYAAQAAAADTLQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAlkZXNjAAAA8AAAACRyWFlaAAABFAAAABRnWFlaAAABKAAAABRiWFlaAAABPAAAABR3dHB0AAABUAAAABRyVFJDAAABZAAAAChnVFJDAAABZAAAAChiVFJDAAABZAAAAChjcHJ0AAABjAAAADxtbHVjAAAAAAAAAAEAAAAMZW5VUwAAAAgAAAAcAHMAUgBHAEJYWVogAAAAAAAAb6IAADj1AAADkFhZWiAAAAAAAABimQAAt4UAABjaWFlaIAAAAAAAACSgAAAPhAAAts9YWVogAAAAAAAA9tYAAQAAAADTLXBhcmEAAAAAAAQAAAACZmYAAPKnAAANWQAAE9AAAApbAAAAAAAAAABtbHVjAAAAAAAAAAEAAAAMZW5VUwAAACAAAAAcAEcAbwBvAGcAbABlACAASQBuAGMALgAgADIAMAAxADZWUDggaBMAALCKAJ0BKoACaAE+USiQRiOioaEilNmwcAoJZ278R0aX+q3Avm71qCCKxtncwui/0P+A5rjuuTXAC5x+Un5nf7/9VffH5gneze9LzCftV6ynpJ/wXqAf1r/O+lz7LPoAeW9+6Hw8/2z/nemFqtnhX+e/kD8We/769tm2AuaL9L+1X6NfsP9d/J7+AejfAC9L/1b7YfSP/APtj8gcAH0L/0H8s9e31n+efxr1c8QD9Lv9r6q/xL9Tf676CFAL+Qfy3/v/331Df5j+u/4P9dvbj8/ewT+j//J/xHts+sP0KP2N/6gOLS3jEEjLkqWVFdw2NAoa/E8m3Ikw0XDYvROICLcwDvUEBjoC3JYIYe0h/gJZej1AO4ISVFntIcp2dXf3LKiu/uWVFd/csjjl2J4wqyJrXzq7+vl7ORW+VC/csqJHd7ggyuCLan6n+4hCEMR3zy4jAgObXIb1dJJc0AswDoRdobTLs1MnghY8fSecaQ2LUv4Oanr99orW5MyGg2whtkcMM1mtmViPX3OzAPARbl7eXGPQgv9u2x33e4ItzAOE+yofRpwhfIbRn/zOCbAOlkfRqfwRv9ZMA8BFc6xve1J90/5YIclOsZjhMUFjBM44llxu9GvA6eieT4PxqyMWnEJrKVLtix668VMKYlHeTxluXoDict2HeGCHUURmQFJ635un3OTrJchjiwYRARbmAeAi3L1z9WDOOmIO8SIWkg180BvhAqUx3Hlx/cTZVTfpQokaqF9oKZ9H4Jr5ECr37bC49zMxiKiu/uWVErtWarQueD/37SmvQ4aI8MBRFchSwQ5KYMk3qy7+nNw7PugjHX3yZ0QWhhSCGHt3BGgWXbLOrv7mFdlZQLGV8g38LYGpZ5Zy+efT0TqLRHA0cer6HLvw0bY10vBaZsa6d4oO7mZz49Vy4lqfYGJyPElLLJOgLmBoDCfc0R1oHiAHF32REaaQiwE19q26SeOQuuK4V23+APfHXlRXf3LKiu/ux5mZs3dVVlKkKG80Y+O+wKhKNd/Z3GpzRtahIma2GzgxksaE+d1buAQl4Ity9YXSv6FB74vAgkvyOnGfaeK0dn5iWRJz5ihtsqB9pwFsLa3Y2VFd/csqK7/TAlm+qS18fzoJVHIXB1SSoFS4GOmtZG73P/ZAwbOKrn3U73dhsux2U684UMPbuCLcwDyjBKevMUiaOHsi4QWorXW4u2WdXf3LKi0ewtzAOXSDLdzGVEwkLMPbuAgvMpe098k/Tg9ptzofwoO7QRvUX6cHVbG9TE6BMeumTOvjtRFvthdKkW0tCc7PeXj/UXHXksympbg4d5dsrQBOUiclNBARgAn3aQfsUC3tlRXf3LKiu/uWVEgFu8pRHv9g9ftKa9DhokKv4yJw1o8DoWYe3cEW5gHgIr2kPSdrkKWCHJTnIGAnJTrMGKHJTrLUgnJTrMGKHJTrMGKHJTrMGKHJTrMGK4yyorv7llRXf3LKiu/uWVFd/crAAP74Ud/i1oF0nwMJYzIyLzLK2hFBuw5ddCOuTUQZLDh/n9w6sHcSeqZ83inuvQluvNTuj8XtNov//9Tb/IM/idhCyql3//df/kGfxOmReeXRsGRXyobtnc7/sxtY8Xb0vF4viZmIk+X6nmiUMLgOdrEBWoG4rQrFLNwKbTIPrZcfKmK05uurzgkyGDQzKNCr3ggAzQFAne19omIGtxna4GqXcNdGsDQfr2LsGl5Z2WmmmdE820oBRwtOs3kcFocsMTQ48AAB2Na0MdTGprQNhgLbSrW0Me13DR0UKOQWpIVoflxKXvQI83XcLcvLyNUq/PwNFAVwapDwvo3BUgkkzgMcUeO8rQBiuZPDkn1DeRXyYDYFunKqe5MSTucyzqb/Kk1s1KSFzowVtrBxXx9Lmw2qH1tz8UQOLG368q6k1JNhsxjsMTuugiLUXoLSjI47y8mdnmCl8f2q434BQe1eLwmMEGfoSr9wIEbfH716Ph9eJPe9gVWnCrxtHmrBgxw68JHt9L8e2rU8XBrLLypp/UondX/akG6c5D5eaLVG56i8B5Q5s+6wOUQdMC4RQRCOJnTcK1szealVRDwPrDA/jW2Lrbqds90RPkDzn3f/Lq9jqoYAjAdYVLE7J61Z0CCntP9BJ9gw3x9xlcWWlIgCQmcK2R0zr7AuZsKVsZdIY55L9WHDkp/9eKrDvx7JUEWtgK5SnwRB2HARcKO9UaYAkJH64wsjdFsWOhp3X711KjuABthOUYmpWtAYk+zeAC1ZqTvDuf4Lfp4ItTzmMeuhRCPx0NOQnRncnpgKr/3dnOh3ioLJurrsTpfgz9CVfuBfx9aIr/m44YJd4PD4TkDyNe9lJk8KjrOLf9b1/7LJnX0s6mTk8n+24xd8SPfOL7xHfsiZ3+yfQmx7Gea9w9bdNN14BnC3EBVa5ETwg6cKMpfLCXTWtznnrwBnClCEGhCpLTrvME0z/Bb9PBAEPkI/sKhbKHl45MbklyYzax4u3peLxg9kydM5lq6r/AcpzAB8bg4dTYL6LgdJYd8r56EKAig3B40Hg6HfHhyIPjbgWs4M6lPQyQfEm3E8JRvTWXRhj7B24N/xlhSLzgva0G36WLBsUucia243G6HW4zlgPraIXw+rbZAjLGCbBUbdkYSUimVlkTKL29CvsVwdtVJn5uqGYjQ9PpaGUlzFiQ/LYM+LNYefv/Eu0NBIUZglNVcY0gI/FqjbJ/TkcQLF2PHe6yykGydr8Nw2vqtmZNO035b/hEM2uXRRG0c08Mi9lF93l3qaN2tygXa1InS3vMHH+4LZ8n4Bl+kQJKY8QxPgACvCCnymACx76Zphlxh+hgIeTUcglBGfEuQgxISnkZGQlx1DqzOlb4gi4b8D8r4xEQKsAB3hQZE7hsYAd3TVazT8aJEK9rVNlRr99+/Ljnnz5jyf0LBHeNVQAekSx/6h2isFXs/Fud9XK2/tSErJKc5Y1Hwr+FxXxzrD39v+09NvMD3KSsJYVVJkLG6F70GGFC7ZSYZpYKtQOpOk/EVABY99OQAAvPXsZ1AJ8iQBMgQTA8bvV1lBdk09NAT1EfEmWYuyh+NSB7NzIGdeL+vq3SYPMA60HwXmIulS+7/6/wAM3t7EXzlYUFd9IFtzqklsuRe19XfMt9LfHljB3MPKgF+oDFxh/B6Q1GRCdt4ZoVO4H9bPtycEqb7kJs9aOL0jr8bUc9fnQJYoVJ25phPj3tgztlyfKZ7iUejSsEj//p2bxxy76FGu7zT6cJX/Zf2g4NQAtazkC4KQAfG6GJFMSCbUvC0OWGJocfODZcEe16dWH+rm9cWpav7998+2JH5a5FPOKBg4Sf3ARCLQhwCAJTHiGJ8AAV4QU+ogEdpUAmQIJgeN3q6yggXTRJtfI3nvgPQyoffUzW8aBrxb2ClSkrluv/9KlsBXKGT9/yblyH033egdT2/Woaq+LYz56vs4E64T4tQvUXz7K3To5wyXAz2XSLEO1/gKTCJxTPjaHaFs7cUm1v8ErjNi86gDFQSeViRILAGaRzLFOcf5CQ4XJkVGbm9eoKaPdwvc7MtaD3Ljp6Vr/klIdL6cxVebp6KQAjZUqCNeQAY7aF3JNx/gt+ngkuCrwBONYE1Y83QkIkZNVYUv+mjJ2EYmeBI8uonkKHQRvzAccYQk9f/9Pn/RDv5rtceW/3OUCv0YUEsrUP+blW6P2/dGzdR+jMh41/pOJpzEivDJW/McwXsaddVkgsiIy0a7xv/9nNYV55sfJ8Xa9clbGowSiD8pCvDi8a2PQ6bkV2/tkONTQXfngWPgDpiTcaT+DTwZCAb/Ln/8rkX8anymNiL2mYOHwq2GTJG0GlFP1j4+pGbgLdWI9R0/MCvUPIOwT/jg8B2AMMS/5x9iGDzsLO8tg+c1JuW1vqTcJEW5KoFUFMEmNsqYvH/iyzwz1v2bKkXt4CzUsRaOQRCg9aS7AFAAO3gAB25XvstNEQlSQIg7IyvfOyuZJmncVadyA0gvQjncgOdeeM0U8+3I3o6JTbASr2uCJABrHxAGszNpe/+co0euLWyd0iQPu1CRKbm5rfSydYRLcFtzM4/KhEGAmG1o6H7WIZem52XCNuOnHiBhY9bSL3CG+RSg6vA/Y6PzuOyU1u4f7DgQ/haPxpRBIwhyC447H6sl2PcYLGcIfG2QX+Of1eSO643fe7rD2QMLLlkURWzu+LoFTNSOQU1ihkXhXIeTaJgxHXovY4IzUW5rOAJComF2oXdsDY3pRzSVldCfEAmUwACG14DX60FDod3rhVZJW0Mm2E6EYjtecGI/1bRhTGbPGusnA3XT11ipZdW535C91AGCkmsnw5juWJSaKCBLNCuoccxADhSFZSJDJFMRxCDp8BTvVhkYf2gWmTk/QQOB4Kop8478hEzTFi3q/WjkLAHPVZHDJawoqsT7fdW0agRLDRmU9tM4Yx849cmKb8RYM7i0NgQ9WqVAeRcY59C8tNNM6J5tpQCjhadZvBJK3vjcvtzcsgIQSOPwA6lsqkrrOczqB2cSooqQSSC409PxeSnF3XCfIHMOO7rg3qSjD7hELX6lHltDB7161TWkO7tM0+lV28sREOVMi+6eRvPX/+WOg/HI5fyemBjEPpwRV5fdVN9m1l5OZA7Z5gpuyvamwe9mu+l//LhSB3j8/7Epp+y4I8SKIxVfgOFbndcLDCRqJDRlDGS9z0u5LMxfAhgjpMPlabmj1IXDwrhNXre8pXN/9s0VyNxZCyVQsdIEIQX48d37Mad66nY3dvqF1C39YepC0mKuzUGE61eMQwXgU5hxFyXWCTkidAQqElubaSQk8e2CAc61AuiOyPtfj74q4fsauqJRTBPO5AIyfjA4mBiFZwCoUhM5c9JkS92NhjWzcapHtwGLnM3wfB+dYeW88q9UiAEuWGeQeSsGMP+i5nb7fDlXM/xju5yJpGlUK7jJ/7qPuRPBJBMG7gBmWR3A9s0h0q9vU0ny7Don/qJCA0MofA7L/CY7SWptXYyzit/w2xBCEGFOm77I8ziW7gAwUgEPTMgCUlnbSV8xmu3xCYerEo+U5Ht9AMyvrvMHK2ma3jQAT+BfqdTvUfwbl/MZNSH+Oi6I3h+wjuBA8M+/cfcNYzp8hD9Q2XwUa9OZbwgvU7x8kv18yFcAuj82DHpAsEqxu5L5p3a8lncSyUgDEvX33PpAsEqxun863IPQyuAevNFeJT8isq5yMH94rmiZ7g1rLH+PSWeeZLZnDuaAxUIrz85Ylb+ek6Hu/Xw4ps1+hlc6E6YPKKTvFmJUV0DTpGXOWEKDlM4q2JQtpcRSoJtpG3FVICQf6JnDw5S90X9PdAfHxA75dafpsTqpLWXjO4Nc18TiABzwGUawwb853hJuEO0potrwM4absEykyWsROHVPPbQoVNAHNwXKmgHwU87rEwnMaNkrW4d7INntf1xsLxCp/1hPJiV8VwzMRle5o4H5/TVJU/jT+Jrd30lEBH4S1XfFhVYCCglFbnTA1ZSSeTsMlHotJiSPxchoSEGIokunA0GIk3qYtM4N+3czBazrjVe9vTZEwPKO5NfslaF4AiDUtUnv99pCoAw5/cVtuwk9U25j4637ERKGxKPlKAFJjQXiTnniNMv92CQbIyrcqWgP8YOEnmQwos1iptzf8PDyuOeKB8mTbkjCdXcWwYp+E7cYpRBhN6r66evxyMeE2dqWjA+u2/GGnbLbG4SHjT5yWfuxbF9l1DYxLkyzIQomj0gJ/mFtLd/qlt/g2TuavJQUPpSa8PQzuTKtQ4nWTfl1K58o4Wn2f0TWF1SO9GRLejnwuf6/7Sl5Lqb1K5ptx9X5Q5BTztcm8xA3NjNDvz5nhlJ/mvMZeEAVsanfJngORCC88NZCxSb7YxO2dZuDncSH9tPKsn1L1pgd+jXsiEdU1A3Ey0Z53TvnAFbYd89gXKmSxkV/5UAAW8tcCy4FPB2t0uIOcA4GBJRHozzunfOHWZMZXBig/Gm5XfBY/UBBjaDv+2NoFymE3CfKSlkCHLwRUw38iNn8bdmScVsL1yI6wAmFgRXdFFc+KQqvfXLBsJEFVM8enn5thrDLm0mvIuRrh4G8fSCCT4NpFK9ercTybYkuRXdQUMiLUjS4MgMlwLPh+yQBscyBXLrYHy6JRpZEspYSZybErGq39VjQYX42c2XC4+9vTQc97+xKWMMB94HDw3uKdNFzffe35u7pko1FRh6tAFU/rrDKsHcP4/4So/qCCVvsLJIj5cz//O+FW6Q2PWzrzJMPxo+Kh//b22SPeJ3IDnXmdyA8CwKAFVsNgJLksaYa8bkzlaiG+bX2ekxaJzWaj5pTj1VIQ/u8e/sJCJOEYvM9aBj6hH/yOrLy4sBr0F45ueN6oRzrxY5miysZxzIeMmMNZAkNhFbaooveAAABA/AytX5acKZ/uOr+XkpI4VWFYlvulQVNfAuqm/Zxc6Y95fTfW9zmc67weTOmwfr6T/EiexbToD1owQOQONuiPC9uKqqqibubtFF5U/kjT8iPh14y0AXnQ1jquYSof5PO94P+hx58ABZHw+OlsN8e8iO47+dCQnWKdtQw3Zubm5t3Af7QisHKp5GRkUajyqeRkZGRkZGRkZGRkZGRkZGRkZG/IAAAAAAAAA==
  - name: Mitten
    data: UklGRrYNAABXRUJQVlA4WAoAAAAgAAAAfwIAZwEASUNDUMgBAAAAAAHIAAAAAAQwAABtbnRyUkdCIFhZWiAH4AABAAEAAAAAAABhY3NwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAA9tYAAQAAAADTLQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAlkZXNjAAAA8AAAACRyWFlaAAABFAAAABRnWFlaAAABKAAAABRiWFlaAAABPAAAABR3dHB0AAABUAAAABRyVFJDAAABZAAAAChnVFJDAAABZAAAAChiVFJDAAABZAAAAChjcHJ0AAABjAAAADxtbHVjAAAAAAAAAAEAAAAMZW5VUwAAAAgAAAAcAHMAUgBHAEJYWVogAAAAAAAAb6IAADj1AAADkFhZWiAAAAAAAABimQAAt4UAABjaWFlaIAAAAAAAACSgAAAPhAAAts9YWVogAAAAAAAA9tYAAQAAAADTLXBhcmEAAAAAAAQAAAACZmYAAPKnAAANWQAAE9AAAApbAAAAAAAAAABtbHVjAAAAAAAAAAEAAAAMZW5VUwAAACAAAAAcAEcAbwBvAGcAbABlACAASQBuAGMALgAgADIAMAAxADZWUDggyAsAAFBsAJ0BKoACaAE+USiRRqOioaEiE+jAcAoJZ27hdKEM3r/mNiS8B+S35ScqZK/eV8s/8v7mfml/h/Vf5gv6j9LXzAfsj+4fvNf5X9nfdP6AH7N9Z36AH7cenN7Lf7gekrqufhn+k9pv+H/nFmR+sX5v+xfTN7KvgDwAvVP+Y3gnNf0A9QLt1/w/7D7KPtn6NeoH4T5FXn1/Vf9V4g1AD+F/238O/bT/y/8b5uPzP/Qf+P/G/Ab/J/6N/wf75+9HxUesb90PYd/Wj//h3ogdA6B0DoHQOgdA6B0DoHQOgdA6B0DoHQOgdA6B0DoHQOgdA6B0DoHQOgdA6B0DoHQOgdA6Bk4okxT7NmNxUO9KRhVRwqo4VUcKqOFVG7YKdrl7/cXtknh2ozDMbiod6UjCqjhVRwqo4VUcKqOFVHCqjvaoIQQghBCB+KjSpJE9qu1m6ifpldHZAxMDEwMTAxMCdkmJMSYkxJdqZb5TazUc8BBg/CuhqIHQOgdA6B0DoHQOgdA5dUb9THE8NY2qRDQGYKiWXg3BuDcG4Nwbg3BuBgU5vA6IgdD7dnW78+JXzIcG9l2NAs4FmiT1gvfZ6fl2vkHRujOdlYe0Jh54Nwbg3BuDcG4GssTEPpURdM4wXsJjyCmSwjsIEhMD+bs1jUQOgdA6B0Dn5Bs0syjBEDe5K6icdCeq++WhxmTEoTA4ZHf3a+b7ebCYVce6t+ibz6mdhPEYw3bXi3xxLxuWcs5ZyzlnLEbbfzqFThrFiI2yRLRlZdQd3B4T9jdm7N2bs3ZuzdOM2s3SNBeSZfDg2t4H78CpSSM5NTm2oJtLYpg3BuDcG4Nwbg00bl4NxpZ22BE7Ew4iCEEIIQQghBCCEEHX5tZuzXjYs6CuCXkvJeS8l5LyXkvJeIp7TcjotIYIZp41EDoHQOgdA6B0DoHPzRClgiuDRhjrNLyXkvJeS8l5LyXkvJeGzstNy6m1LGqfni5ZyzlnLOWcs5ZyzlnIwg92Kixz9tBSApGeNRA6B0DoHQOgdA6B0Dn5KEnt6v3eUobzBNSqBwMCTyXkvJeS8l5LyXkvJeR9uhDVdSlFhwJPJeS8l5LyXkvJeS8l5LyXxJNTam1NqbU2ptTam1NqbU2ptTam1NqbU2ptTam1NqbU2ptTam1NqbU2ptTam1LAAP7/YLJ1fV3DbSUAAAAAAAADE0J7NaE1hS7BabpWkCKgRQHNOiVs/rWg+8NvHjrRqdZH5wa1SqohehV4l05z160l1vmudetkpBYGug3xFs3zqSSn+Q8HwJIXW5NHHTQTLOuRuUNbdHPd31K/FjMZ3/cwLZsIcQ4JfrSOZm8tTaLwVgnhuBRg2iFIYuV5e/7++lISJse8wByZR8us6F7mTn3JqtwcPgzXzZ3RR8SzY/uXRWE5wiL+ZDMkO7lyHEYtcknNb1gh0SM/iRP6AWpbmg/92mgdOd/4G4QPMswDZQq+3Fg6q+3Fg6q+3Fg6q+3Fg6q+3Fg6q+3HHveMpOgCfkYm/9U/v8q8VDm87iG++T5YhwUB2+hnLioc27psqI+CIyD4Sww6C8hrlBAhOXBtrqtST57G/6sXg4K9ld503xThXSCa8ltNmfJuiKUftRJyzuuFyjKTKJIhlEs8CtrU10gvsjLEXMpI/CCMCAhvgBLybEQ0utAADiIytOWMT54NTROLerY9We9tUWD/79T/hp+GWN7sYJiJVfU9K+smJXZsh9qVYABDmoPEvb3NcNyH7sOImHdx6I6w+Xryb9v51o+/gRps+Jc1A8JT2jpxZqf/I18o1n7hO1/4+WjG+XO7PB7l/TH5FcQ0+jd7Vax0vh//zF+4b8+X9K5Gh1kaS2I9HWgZIAZAAAB+7DvIT4pZg7w+qnyPwZ4beXbhJPMICir1IdTOlxFRqAUOiV9jpXJ6OyCTihuQaZtSGeWGLzdX0JN6AsTv6iAAJUY2tv+jPuN/9+QqJuJf/IWxYI9HSNOw+F6WzmGBwuabSyaZOsdv4MiiKvnzFdtWZs7JqgO8qrJnR9n1JQ6OkKiuj5nmEAv+XPWB4DutBOc94k982/QZMQyyuM7cTmA2/Qq7PfQJfOx/cZN034ct+33XrPONduIOAaRKpdv0Mo+dgEE1XAgS0PNFCIGwJQd//+vmRnS8Fh5HpPpxHQR5NPXo7AzMe8eWCwYXkSUtknbN3eb3YVQfgq/rRxzMDuSX34ZoYNM8Wa/qAXsxG7Um5Vg1jvVutJ8VIGZjfL1PsPeBLSTi2C4oZlnY8p/gw09IKJLTbcskw2LmRP//AHceddUybbMt6bAGoSKQdeN4zmsH3wG4Pzj6R7W7woZz739CEtzfhQM+toMvD0woRjELJcj1yT6huB5rUooAOBM3U1z5wRZiegwbeI61RsXKrJWoaEn5p634hmMVrVwBPgYROba2fOo9i3ovloeTihhYD3oKZCjqkAoe508ARXOsBGr5kRo9+NjPLAnOiT83vLCE2qQng2p0eQFSr27STla+9RvbgoS2hC7yHaNbyDrcYeGuQCzyEdjI+lPmluBdpwmUDkpuGe6o7Z1LM9+MsNEDJPwz+MBtU2L3o6+NOB2DGIO7z29ooZx/YM3LnHE1PnMCz1LDecC56Jr2HQ1oIzKDFqBfshAKsCactaUHRHcSwWvRhhOyECVSZfycpSvrHGygsZV2C5zgwz5AELeQCpVGFNVDSaLDIMhEyz59uiu3HSM2QrSn1BLd+tHHFMJzPBkv9ihzDXDprlt2CLFUFs3+pwq/twosxCIwRvbMj2MMlvhgCVaOFYwA22LKMxzEBw4J/rZSnezssRcTQ3dy4SSpYfb4lgXwuIilZF5jyJ9IpBWwviGMYbXVw4/TihhCJlXfGMOjhJiShLss+YJCMAjtZLDT4P+E7+rv+hcSIcvZWQeLM1W2q0PD8P2XCivN0vJXMLgcQy0qRgoawiS30K5aunlP1Z44auYg1FdB6T7xq2RmIsv/EfMRnR7r0FD/gBGegLg9352nR6/OnuYkoHTMxpwU2oTwCBGi8+1JmxaqjfN7UWNvpvx1sj3Bo7sIBAAS3wsRAK8dLUXNxgxf3ouJZFZb48Ex/zvZKG1MnXn0/d7m/ia+hB7HVebknkWXVhqEzheDBy0FUOSK1bg8CKxYRUr87T64NC5Fo+w0sgdlzXzYwnTPfPKjeX0wdEy8NguQfooAAJZD03uZC7NsWsG1dPX73RdYJp6XvDaL2sVFh9kLLpcJIF4XagD7EmpSA0gilQr+R6jh9Djs1MNUEYfmGYgAO+Ktnm8itfa6phy3yESf0BC+t1cBGfiCJkVY275j5GT3+GVC8fyEh+y174nGTowWLBeHlmtjL268YtMbsc5uHBcLs39/dFU0ABV+GUl8nDIkoAjMOhjYHHtRZxZLaxC4aJ00Ll5k/I/sBEyfvL/ME/OeOyxmx1O63inC1B2zwzyYu/Yk6kC/xaLvGaWEqmovr4ydp7JRzdy7MUhwwvGeXnAAVNtqcMsn2wT+eSNwZw2P4lx5xEnx00QFlwpQCRHwRk4Te/nZv75iTzcx0CFe6YwK2IYtuCJj/izEKuCAApK0OrwfwxJKaAmhs3CVB7JkqNL70otXlG48ws06qPfpd8VZbjQLBMp+nLq3RsCTP2DOfzYapPS7lAgIxopsCAAqfjq8qmsK8I5KdyUMwGjGCKY+zl3Xtloal3kgLsdZXJnMOjwjlVM+GH4zgXHjL4RcMLWJoerVL6ldb8SWO2RsyoCc5Dd2ZOL4B9EoVNUp9cOsQ1jQc08vOIEquZ+cykWqVszZxYBi14K9TNHzcjdOWRdfuEneh/+uSOvLSWyX1oFfppIMTJFsUnKptg0jJy9YxBu2Sl/n+l44GQLrEFKWvNPvoqv7gPuiUp+xfN/sLX/w8GO5bufG+33bAADPRaw2ANDIB9ZXkCSqZw5kFZoxuB9imCFBEZHbbxDa1C625mkDX+w1+RkLgnGq8IPW/07T8V63LZ+w8KRVZ4SRZJqS77545At9eo85cgAAAAAAAAAAAAA=
  - name: Train
    data: UklGRnYfAABXRUJQVlA4WAoAAAAgAAAAfwIAZwEASUNDUMgBAAAAAAHIAAAAAAQwAABtbnRyUkdCIFhZWiAH4AABAAEAAAAAAABhY3NwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAA9tYAAQAAAADTLQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAlkZXNjAAAA8AAAACRyWFlaAAABFAAAABRnWFlaAAABKAAAABRiWFlaAAABPAAAABR3dHB0AAABUAAAABRyVFJDAAABZAAAAChnVFJDAAABZAAAAChiVFJDAAABZAAAAChjcHJ0AAABjAAAADxtbHVjAAAAAAAAAAEAAAAMZW5VUwAAAAgAAAAcAHMAUgBHAEJYWVogAAAAAAAAb6IAADj1AAADkFhZWiAAAAAAAABimQAAt4UAABjaWFlaIAAAAAAAACSgAAAPhAAAts9YWVogAAAAAAAA9tYAAQAAAADTLXBhcmEAAAAAAAQAAAACZmYAAPKnAAANWQAAE9AAAApbAAAAAAAAAABtbHVjAAAAAAAAAAEAAAAMZW5VUwAAACAAAAAcAEcAbwBvAGcAbABlACAASQBuAGMALgAgADIAMAAxADZWUDggiB0AAHC2AJ0BKoACaAE+USSQRiOiIaEjkFoIcAoJZ278Y9jAyj4xpx07bh/yXbty77E/R/4r8gOqv8M1EsSLp3OP6NP4v9k/Kr5nf67/Je2D9R+wB+p36s9eX+zf9r1Afs3+1/vUf6T9kfeL/ffUA/tf8w/+3/197n/aezx6DX8Y/2fpi/tL8M39g/3f7p+2D//+z/6V/pX/a/yo+Gvz39w/zvnPYcNnvzX2rfP/9D/vv5b+efAF/J/5J/dPEZ/Zfta8ZnTvMC7Vf739afeI+2/pfoh4gH5QeoH+q/Y/+O+b79v9QP+V/239PPW1/v/8b/hv2Q9r/2B7Cf6r/9316fX/+73sZ/uSPPl7y60fr/xfyERDN1Xx2ANdAhusgbBHiNbe9/5EREREPtufzDVVRSCx//rH69YcF91urNSFeOthu088LZws0PKNf00S7UDalkRERERERD2h4/6DjKdJYQ4dmUMmTVmtI9dOI/3c5ajfDCaMDalkRERERERD26ZzDZE4E+VVUX7zhjQNfNbyWZdBzI2VWa4ohfrmuHOJVpIRrt7/IgWsUS00T8kmC4o4iIiIiHzAlpSYGX8LKjCoUBvxeHcy1OsLxl+LI9qBtR908unP/GqU//63jnQzzXje4brmuqBEPaPi+7veXyEThogBp2xr70+2/i9caknXTn9/+z2UoD+QiIiIiKHoZ0NzdviRgyVER5sz4YJ4g///PYXfGg8nWL7oB+pbQcYExnDpVVVVVVNf4DPCIiIiIdWWm9yEYFzk83II27Kc6rD3jH1WzWyl7bfEGzadoWgg4sp3sZBm2Trpz/IRERERERD4IpsOcTurefd8JaDzzmS/gI2LhEREREREREREREQ7/Z75BtanphtojpLpzXnKqqqqqqqqqqqilCipk5BMVNKtIKZfbE5JUCrbqV4hiy+NegdaDc36dRIyMfjy/Qx7gE6S7b1ogrWmHvvaBoa+QgleewQsbilsoFFSjQIk2DuQdH6XTppR8m1gzhZeatOKQLriS0slH3uaGNrpC4Fcph4V2ab2V/irKhlOw5EMVZVkkMCxz8lVbXQfbhgBjz0vnFCFQq3VZDR+ZgNf+dCTJxSPbaSLtZhADPlo7V05idHYEz4Pkfysy7FefGka3C+X5RApPMtW5Ub7C8Q1XwzUpDkDZOufu5dXknx0m9N7UY5zgXq3Cm4osAI3KD6WnQvjyWcIBAhUd7iHJwpscbzU7o6iuKwZjm/SgWrVSHfnJK+MKaXma7LR3PtNLtcC9pv9h6YUJ6psSS+DWDhxLcevvjwNPVnIeOtI/q1eEhbjboiZIEVoNw4METfgW5BPhVWrYU1mxIY57G1JKaei080C7REb8seLyJUv+Z2OPLuzbID69Z3KHyQwGuQTnyIjvgupMG1SsIRU6wmFN7oXtS38DCHMFvvK/BgBYXYmp+2oV41YrLOKVAJbC5Y2L8HvUMWkKsnACuI5pJ6nZOvo+nw4SL0jBHuBKzff0PgjH2mDOYA11tStwdzvu2R7ju26YG4rRTpUSCJOWFWA6DKPKIjGK0epmYs8LleynEIlp6wOuGKsTDq4gwiJFkJTTwvwUsgwgO6JjEam90zGzZirK5O7v6hc2x3CgWNkG0KPBdbjuEy++i96E9cYItJpV1OPV+wtFWWDC+vrZDDsH0+u645rlJctA+nAeH270oqebi20AH3rTX+aHhOvrvF/AbxCySKlxdyr+5CNdZKjxxj2hSKCaNnPq5Vmo6vXB5Ffg6scXgF+s5R6LppWuDz5Qp08VZ3OuU9vtd2JyOieLmdrmqjej92sxio0voXLFFG9RpZERERM5yrWdEOdEX9wzip1fnXTn+QiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIiIhyAAA/vcnfOaOJ6zt1G2raufn9kABATS6OMKcDMfD7sRi90I5zecgXX7lh5BrjD2D0sG96bIgw5LbU9hKpQh+4tWJQ77bFhAI3Qpr/64xq8QN3GQBnkPg6lmS3o8UsKV7FINK+wAHfCOkRtS0k8tZ/yaXXisrdYs1dKU856LsU1XF5WiNavaxoY9teEUspTzm68Nz6IftMAemMds+qqW0DYZaVqXJkyQ/wIvmFAiphmOLKEJEDvCwoHWL4SXNq2tcpzdqUuw6inJFRiAOKsXZh4ONTes8K5tmEZ5j49dnVvBEvQg01NuOI27xyAyx/NfmGNa/gU1IRwGBUtlZAKAPNnDUB9qJm9YvSK2l0P88qrEIp0Wme0Idjx8zmOAAo7BHYLYu3mpx8QcneHONhe1SlNr8WxJC+iMl7o9D84QuvNf3/AdQodHdrtUe9I+jmgIZnrZohXi2unOIBwuvgbvuCMICyiqdaCSvl3INZoABS2ZmRFCauJOVWSarXjwLim3HywK+rcJClOWyVLn54gnh7xakaiIUX3WUSJ6fZGG673uLI5m+/ne0JTANaLdj2if1dB5aKNfA2qc5w+9I5ei/i3BA/onmVNXvzCzpQD2KBEcnKFVP34fKRNmt4K/xTj/e7dyna9HLqjnyEqJRCugAF7f7/pbw4EUBF7yKuX2vhj8qFgMw9DY5KUARohs8YkQKi/o4g0k3f0IcSQl+Q9HSMV2OAiSL/7yzDg5tVF8EnjDrFyogkrRySPveAsK/LvUYM7cM4mRkDxmpwuLXdy4yf6w6HkMC6VFgjvA0sEV9HDaiQnhVDK95j49dnVvBBWs/ZUUxhLduqwehEKYFNX+LnLFGg5Nul+VAngWeKNXDMgyqCFNbouTr18dpoYW4DsOwr1UzK7TFs0psfq53ZYg5rkDgvMhxDe8VQnNWANnJId+o68Y55TQksZUFXzvbbOML1Tr2oB4CbQo2rNN8bw4hE6SK6YTzP4JM+uU5xUv6LUehh3jg/muPbdMYoHWhd1hdClnrWm8XqxnI0DIYOlkefL2OoV08Qa8R1yD8CGOqb9GPUbplJKlopafw74rXp1u9CkSfUDYnb82+EAC+Mw4VsQxDEnE1Jaf7sUjbLeuPWSawBJu/kCqy3nPIJ/YBl6o49CCi+wNTtt9V35ppPmFh6U658RukGNbU5YuKUd03jC2LZ1JEecPsXPX68VfRrckh5sP5UesVNODcMlXhX/fmHwBPErshbdyk6F+pdpRmV3Qv6cpjDOO8gMjdcMQJHgf34fXKkTtZ2HUKfe5RvWnIrYtV2gwkFVf4y+fbBu2xrwPxBKdCmtfKkqrPofLTwfP8SiEXZjRVQQ1645Sn8elXrlBPzIqU2l7LKrAs5PJBcCO6cH2j1HbyGu1zHOGpGz3vJz1uDEiyoTd1Lp5t28qUfO0JCcq6IfnVBwKBLHQD4gIGKxOf8NWQAbtBIAEArKmmRR6PeGAbQjuh6gp7ApJGo8/eDN4oDsNooeYtC4nuLDLv0uvoe3j/mxGJVohkG7ceZT7piw9KikzcWGgcJ++bwHmScIr5eBDqps0bcOOma2d2iaUybsJgcHt/nr3N6Do847KMyQbsq24a7tmEZnVgN+ospeDXNxPA6XA60JgirAHCQSYGyX7wykpNlHxQVdfeXPdEfLQWFLdGFoQl9QJwcc6Y5h0S8/cpyy5fLJibC2vi8/N5ZNs5SlWojSXWPuEQox3mBpJwYxOcsWsmmohtTdYnNEeOo7bRpdIostS/0fN5XBW+rgU/UuQ70uiBkPjXrskVwYxyBXIwR4L1DV3JJcKeRMrsUZFLILolhPhFscLau/t3puKI84evdRAyS5K31XCKm3I2XpHiUkI3MlcN0UhNT2UUIfKix25I2w5N0GGg8MlkJecPxcjnXAf/zPOqWOfHfn64fO5D56KG3ve4rDklIWfUVhySkVXAmxhKghLxBf4UNFHHF4b4V/U1b1FneY8Ht8fvB1OxBXvGk6TdGfix0EPfuts407HlT/O4+o4440jtbr61iCsxX1KRJPxcEcUK2LFGQVDUH3OCH8O7KsRdmdT9p+Oejn1GtWAAGN0qwbhI7DKayqmiYba0KUIcx+BYYfuDl8A5iCFmoKOwymwTtY3NtNDd85XG5IpjqlBQLLIY354NnhaoVJVL+WoekwWuKEE5j3dyr7IKYLsT6MFAj7xsxrYb8fO6VAiSMu5yFnKROEl4SQ4AAZc2i6U6T/nsUrLlmHBzaqL4ydAOsx8euzq3ggADvMm9ac8zvDtn9ZtvufqA24g4zOrC9jiaDX4/LHhyBX7+HkLCvMb+X9l/+b/ZPUM0Ihvfn2P06dipcP3vh0v08jIzzWWAfvaQb+rr1cOPjN7QS5BT7PWYWePOHNtpsYuUfK1qaYXxcqjRhR5orSKbWQHIrHUVyXrk78L6U6Wf/b56iAFgJgmLxen4Ch7KUv61xZC4ORzO8RZigK1lAM3g77aLZhc3yC5+iV0yvVyu7RKNzhmBSRu1lyihHhixiDx9top4Gn4fNWlYGRQcRtzVw+8V9DNMC9qJ94agqo3ds4SETaLIAxUPfkqKHvGYHXZo6bsIkpbXAsuVQa2wcsB6oTLso24UQnI3kC6YHjdhTXlF0dNO9/reipK+x8IKFy5e+9Za4t7KKUhY7PH9E+MqcCn4CKy0mqYVFKLnbJGyp2E10WE8cS07hdJJ+tEYHWqf2h0tE8FafmjDig/bSv6zTWK9hUQzUcSCf0GKO8E2vN0SJFlN07rF1lujHc8SW5ETSZ2KbZFPc4RYtt1Y9NOmd1aAq0TKNFdP8tWx8enXGyWpR1HJ6shoYkfRM+8bU3Qf9RPbxDs4nt7dCGUmwcnpY1kcwBxszgb+4PVy6hS6juW3QKPV/oYpX40HwPxGRWldK5lPJyd9CdLKwI7dby4DNqRdYi5/+JCuwiNzJil0uEvajN9h1rP/rootxD5mowysRbcpxIUPxEjpA1p705rpXZz0b0bQtzWP+D2howTAw9Q7ROxl2jNRgszosqKKASY/IiYKr7idusz9D2aLRg/XXwmiIb1C0PoD6VfBtmmGlhIajhp4nDD0Lxx4XIIQuokQsTFGWtTmv/r7dDTl783fJ7o8CmQJQWLp1P8rMaKHZ0CJS+zkyVYUopTaeSFwbI/bGdHjGDhQzu/IN8T93d97xo0vkvxoPgfjCn6u7IiU52Ht4NPQlpgBubyzEPMRFuodRRW8IUbON3bu/RvSoVtUksBvRU/ApkCUFzYHe/zpjnEuyia1Zrps6/yT1Tb9fIN4FY6AZSoOiGWID2UfhDJGmlDR2/m6urlX5po+/9ZDyfYOQ2/k+rA5BX2+SIn4wilwdZNuC29RSehrx2OXyF7YZaVqXJk9U6E4kIeMH1XHzlvtqV0lASRSoxXoYlnK/wf1vVcyXLyJtSXyzIyAgkmYqqaqyfrFe7Oqrv7+n3j+3nOLlVsT99+ETkR+oemaZhuer+/gFZ/VqQSc4gMY/+ckDtZ/EbuPwh7c3KZ/DL20pfNMOi0QruihmMJbt1LIvTuUG01zUb4Te4MHcuzyxlslWzzljrcRLx0b9nc7vuxUfBEN/eqc18v794oksqf7R/KpDNvlwH5IwxHEBHdcl+YMiFgUNahqB7s2JU8CbSnf3semlsMrL3bHSsPrp7zyb7w9H6IKZzt/gbkFf9afsCfeebHV25wKxDGa5Yckdj4vx7NsWwIT5EWpfiQMyNtGMZpmSz/W5+ZAi27ZokJNQNeTBiBPcrFzydNHobDBgebnEZ0eXyigUufwrWczBB3H3Dxf+Ba6PgfOPaZ4GpISJSiVM7UUzKFcMTfBM3fySqufMiqkxNAPDW+qwawTmQrIilUqlEfW8b1zPnVH2DtxxKY96RDmy4e3FajQxZfzf2KszIIMmDiKljN1T+y2qLR0PilqTXBM7UqbXxsum//9OM+yCKWgqaaCyi+nvWWOUwMdsvn90m3j+33yPaWNGilQmD3TPwNpmShQaxz6yZ3LnRD2VaLw9mk5T/zsiCykErD0quTpzWN61FWvpeaIqLrLpBvM3e9Z+H91LVBPW87nt/Bg0b+5x5JFKvj9tSGpS6yB46ErTvBDm41d4H7Id3WckpTpyacX1G2vh7PCoFOPVbXaxFY83hR3DSPASZZrVrT5k1mTPMVbtgJnGwrIBlc12ECdCVc1x0Q9kFDQIkd5jzJkoeG+biMQF2le/57TG+Lf87rSoGUGraAADUHN0oiYij9GJSMrAzge1jARP4LReJm20sPX2+lEmXKZotcHxiX1+IxaNp3Pc6HUGx+V8aILfrl3v8tintDA7mqfgjcSfZ/H8em13c2mYGycpCq71oNpuU1JatVy2IJdUbid5VjjCUfJlHA07eavIKY5BHAtRTYBxKcSJjagAfaehYJx1gJig1HosR7yoRZaDZ67uQLxbBUEuq5yRzuI0KDTXz9TwJA92DLRYlF35SJRvZr9JAypz2xgNARX9Ow+atH4xTkTE+/Nyv+g7ZMZA5wBbFAQz8yjxuCCeGCsu4kuXufhVwdH7+1lMqfbF92Fxf+DopGTlvXOo/JN856Dby5hjCRJQdMBj6iCjesL0KoUC6ZSbp+VyNj8BDoV/ot9sFJjdXpvf/jCgyQ6gz9zHQKCk7VEJdsHZCtSR26sa5G8UYpXyWtTuV4y2Np9MFnO2nY8UmT2wjbtF1fP3efokYUBaWYP5c4as5ERdbshEe6BBxFF08o/UMLh3609YmaRlCvHzZg0BN/yzPesQUgwFW1seWAXoZSIymE2WlN43GUoApHLPo3YvQmWYR250UMZlHU67TMKIIJ7QpuiAmCr/t6B2aD2AxWfcvzmaHlWrNg/eqOCqnIaQfyT8CZTlR+pG1P+Lh//u76jvxkKrd/gudR0gdDEd8FTAh4CxrmQ8bKoTXBliZKYasTKNfXVFdv5IJv6rz1H8L2j24uDffWsB3GTeHri2huE2WCZvcTkiqBKOMuUnDNpPqmtiVRjBfVIEj8QmmdqLF6czx5BLDJ0+J9yZXar0p2A/mHt+Z7BM3uJyRVAkuS+okjmKx+TR5nsVE02yvmuBHLBJ1JzcwzvPaMDXXk59sBL82QAAAHuO16QYAAAMfqqP0YlIyudASMKRpArnwI1VZQ8iPehp4paKhjMrWh+hE3chzxgk0oGqi9FrT8M3U+BpWGXaXQpwdbhqEzcbLMjcFtl+G/t7KONwepXp2Sz2NbB+b3I689OYnY/p/bvVoRzvLS7vrwGpuLvElYCh2okpfEcYZXyeAyJslZvOBAf3GtazgWHUUYSkYlWiG91rn4Xg8WtkQA6KmgxmIlHQ9XQx6qH29EgVCl6RrFl9MNISBrwsmN32COCd8GVaB6XuqX+GiEKA5KoaWG8V0Fha53wuE0rwhV4GW/3W7tCrlNOtagAdZ+W/mgQMzaCnROqi1/GeiRzAptzZreW0J+ipQJ4AcocYQiU+PXAZlzqSD68+bzVJQShwU80pozGySdF6xWWVzFtEh7glfm19SxoTU3iBww2OExj7CO8sJLPZ02IxyFAFZwKxtkAUmZnXJH6Ru47jo5XskgTPhFvAUYBAhgzeOs6VAoZ5hXnHE//YasQgpts1wmDs7leCIHtu/8P+oSzMCm84glA4OdDbR41kP14sPuUrEfVBA38AAGdjPDNv4V7Tem+3hbvctY9BqCEKOrfAZXmVWZ9QqcYzClVsh1qC7L4TtTmwaOh1Ov0Tc93NBmTGQKKH5ewzrH6+kF4aBlPik6Bvn7+x+8x5ntJYrWrVf5Y6dP/pOS+KgLiv0nHltrrlROSXNRwnvqQyKINXuJQK/mwrKkg6mmncaK2KfvfO5h7PYHEz0iQBLfg0pyVybzcjcRU2/7MZgu4mO/pbjT0YlH1Cvy8Db0XOeUCkzM6UJl2b5g+uKzczV9UZDU1LpV5jL15BTAS8HpAWYOzy44cwenDSzE5yR0/+YpOw3Q3mRUG4zhOcTS46uRwaZhKVpuzzzB0uNjuSntDZmUwJvUO0tZbHNaOR/ahWP0dGoqUBwB/AJ4x7M4PcxR1cYoCjeDfe0qIJ4xTyh6SinkrA76sfYyRcPDKCdZ6lItq7raZUaBP+72bNN/y65Dvu4EWif8ImC4owEK/3I6lZEOwFScGY7I22XLLRhAI6fHJXSnKPefKAVW6eGzt3liiWvC6SEJ2HJQuhc5jYzkreQWk9QL+zevC2uEdXYksjGHqskDTjKSVUJvxWiIiEAJHUOPteRxVbsGfmw5ADs/GPXhFod1B44UvnKp34bacTNAJNi9B/v734BoLXu/LqvNb0dU5bJA24GLQtd3umnvlJzff98/A51bNKgpYEwkJ/4oAlO4rDeKjAw0Vs9R4/DL7QFRNprpsoFl6Vjtf4F8aRUFHQZ4sSJgWJBAMTWcGKTI1AZLFYMOK47HI3F/Y6sXbaUxlFnyeXN2ytIsofNN66+LZwwBCpoRCJ78CQbAcQLi52pjozMSJgWJDVOcxJSWVmTZLAlZsK1Mgv0EqZ+MsZpNd4pOPgWPNXCdteN592Im0hOl3OOIuLYoaHx8d+Xc7ogBHKwZ0opvkJntPFHBH2AATRXikVuVc6LTaHtbdb6FGI8beX5SXyX9MU7Q2ZfD9VYwdoIMyhCOixEyHdSsapymbMptSBj0LyccRzjkPx4z9xE3OnfFkW9xo2ZfqtlCbF7syRjt9/C0h8CHN8zzZXXl5b5PsySM8xDBKel/gXHiuVA/heX8J8I1U5tIBMT0PNOs+j3OdjhKBEF7071caIBys8aLfgZKsmBYDAQ9jxid1TeXvxH8cRBGjYgbn93lZ1UuMJQqtiI3PTngOEap+pWU5RMfh7KVklIapfSOpQ6teYhNYYfKRzWCDVg7UOUltD0MPw/lU5Cz+L1bBZbcwQfHv8XJslYlx2WKCyUk8qwegv+8aFY2glb4uvL53KTcZrOcDd3H+0Y/ge9DcEjMaGGqi9oWokJdwsDBlRM1LxLgzm8v9cSIr7iekpFgMpAzO5H4li1lFY8FE/W4UFsJInG5LlvZFZD2bGVtrki2k69+sqCQvYkIxPm8fv3sZbdQpL+OLHqMC+CwiSV3yZGfCyt1eOHABPMkND7sfTMUI0V8Lrlw2lwwiOudu+Cm+l3iEGRDH9Sdijf9Dq6GeWKuIQe4/GNna5DpRAV94Cre3gozbgPsnB7jp0/+ktn1YH9FuPdu3JybVWysbiTGpbeOJYd+QMaCiB7Wch25bLr0PYk/K8vUwAKA37B0j3ScKHDdCQACYAsP6trTo+TVgLT0MntZ5A+YQn7+JnOCGmZZCVgWno7WueUPi0Z9WE1KqsFZiwXM8qq6/rXYZ4L1cyWe94C0Ug021Qy48ctkQ8wEYEOc48SYjirV1WZY+KUIcOLhj861WzKppqHvcj+DbemXsCHqt/9wtZXu6i1z8w0a12L1QuAJ/SC3CHQ2cMvTB7gr29nDQvgQ6Fh7Cx8uqjmZcBRvLigxhWQW/7oJ3K8ICqGFjdo2hGz6ufldL/7lOTZ7P/8MRzNdQjCLhPqA9jSXQs+s56bKrDBC7XTOWatpUsotKaGQACLAzx1Izu+GTMnVz9H2kpiiKbTspz/+GA1jazylakRR8heki7TXGrkAKSg+CFXsmtbLgABOqaFJ4WD+xz4wxFkc/h+2VrDDpB4A+W0OB6zm1IfRTMZl+36O2z9t4T8Ybz9Yr33VcwQRMNoa43jjReTBZiArOC1ymEZJctmajIuFbXUBSQYtWiAIeojnmLUGLVXhGlP0I4sA3dTolwaKRY1ACyK3ulSOz7wQLJGQYF2erj6utw5rkVgE4meS0qLUjjBqcXFzYxamRakBEYUMHZkfYaP9q6FrXQDziPYwrmSz8WUF00ShwP6JeLK4rtaWAh8CeQT/AVufko6xvmYfwNkCHL6ws8GaYK2y4CpmC8Ny3OrVFkA17KkB0gn1Ggzf/4e5fWrRvMWXXurMFatO9/S3hARyLWl6Pf5U2IohYfwl3kPsmwdd16SVmX/pnK39xwwN1rn5gBTSx3eAd4hCz3J2cVvKHRBSa4CrzKSWq88Uqkf0H0vRvwZ1Ndh6j7qpVFFJAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
