# yaml-language-server: $schema=../../../../docs/schemas/dungeon.schema.json
emberhall: dungeon
version: 1
title: The Long Way Out

levels:
  - { xp: 10, hp: 4, ap: 1 }
  - { xp: 28, hp: 4, dp: 1 }
  - { xp: 55, hp: 4, ap: 1 }
  - { xp: 90, hp: 4, dp: 1 }
  - { xp: 130, hp: 4, ap: 1 }

items:
  - { id: cell-key, kind: key, name: Cell key, about: The tag says 14. So did your cell. }
  - {
      id: form,
      kind: key,
      name: Form 9,
      art: scroll,
      about: Leave to depart. Not valid unless stamped.,
    }
  - {
      id: permit,
      kind: key,
      name: Stamped Form 9,
      art: stamp,
      about: 'Leave to depart, and valid at last.',
    }
  - { id: crowbar, kind: key, name: Crowbar, art: crowbar, about: Fits most locks. }
  - {
      id: cheese,
      kind: key,
      name: Wheel of cheese,
      art: cheese,
      about: Eleven pounds. It has outlived two owners.,
    }
  - {
      id: flute,
      kind: key,
      name: Charmer’s flute,
      art: flute,
      about: It plays one tune. There are tooth marks.,
    }
  - { id: egg, kind: key, name: The egg, art: egg, about: Warm. Now and then it kicks. }
  - { id: sword, kind: weapon, name: Your old sword, ap: 1, about: Still blunt in the same places. }
  - { id: axe, kind: weapon, name: Boarding axe, art: axe, ap: 2, about: One careless owner. }
  - {
      id: fang,
      kind: weapon,
      name: Saint’s sabre,
      art: runesword,
      ap: 3,
      about: 'A holy relic, kept very sharp.',
    }
  - { id: oilskin, kind: armour, name: Porter’s coat, dp: 1, about: It comes down to your ankles. }
  - { id: shell, kind: armour, name: Crab shell, art: shield, dp: 1, about: Smells of low tide. }
  - {
      id: scales,
      kind: armour,
      name: Scale shirt,
      art: mail,
      dp: 2,
      about: The python had finished with it.,
    }
  - { id: tonic, kind: potion, name: Tonic, hp: 10, about: Tastes of pennies. }
  - {
      id: cordial,
      kind: potion,
      name: Abbey cordial,
      art: elixir,
      hp: 20,
      about: For the clergy only.,
    }
  - { id: firepot, kind: bomb, name: Firepot, damage: 8, about: No armour keeps it out. }

monsters:
  - id: orc
    name: Ugly Orc
    art: orc
    about: When his guard is up, raise your own.
    hp: 10
    ap: 2
    dp: 2
    gp: 4
    xp: 5

  - id: rats
    name: Rat King
    art: rat
    about: Nine rats, one knot, no agreement.
    hp: 11
    ap: 1
    dp: 1
    gp: 3
    xp: 6
    pattern: [wait, flurry, attack]
    tells:
      wait: They pull in nine directions.
      flurry: For once they all face the same way.

  - id: mimic
    name: Unclaimed Luggage
    art: mimic
    about: It bites at once, then needs a moment to chew.
    hp: 14
    ap: 3
    dp: 2
    gp: 14
    xp: 8
    pattern: [smash, wait, attack, defend]
    tells:
      smash: The lid opens further than a lid should.
      wait: It has a buckle stuck in its teeth.

  - id: assessor
    name: Goblin Assessor
    art: goblin
    about: What he takes goes down a chute, and stays there.
    hp: 14
    ap: 3
    dp: 2
    gp: 12
    xp: 9
    pattern: [steal, attack, steal, either]
    tells:
      steal: He is looking at your purse and licking his pencil.

  - id: porter
    name: Ogre Porter
    art: ogre
    about: Slow to lift things, and quick to put them down.
    hp: 20
    ap: 4
    dp: 2
    gp: 10
    xp: 14
    pattern: [wait, smash, wait, attack]
    tells:
      wait: He looks about for something heavy.
      smash: He has a piano over his head.

  - id: leech
    name: Archive Leech
    art: leech
    about: Whatever it takes from you, it keeps.
    hp: 15
    ap: 2
    dp: 1
    gp: 8
    xp: 10
    pattern: [drain, wait, drain, defend]
    tells:
      drain: The end with the teeth turns towards you.
      wait: It ripples, digesting.

  - id: crab
    name: Cistern Crab
    art: crab
    about: All spines when it is shut. Wait until it opens.
    hp: 15
    ap: 3
    dp: 3
    gp: 12
    xp: 13
    spikes: 2
    pattern: [defend, flurry, wait, attack]
    tells:
      defend: It starts folding its legs away.
      flurry: Both claws are cocked under the shell.
      wait: It blows a bubble.

  - id: tollkeeper
    name: The Tollkeeper
    art: knight
    about: Hides behind the barrier, then brings it down on you.
    hp: 26
    ap: 5
    dp: 3
    gp: 20
    xp: 18
    pattern: [attack, defend, smash, either]
    tells:
      smash: The barrier goes up. It is not to let you through.

  - id: novice
    name: Keen Novice
    art: cultist
    about: No guard stops a curse. Interrupt him.
    hp: 18
    ap: 3
    dp: 2
    gp: 9
    xp: 12
    pattern: [curse, curse, wait]
    tells:
      curse: He runs a finger along the page.
      wait: He has lost his place.

  - id: saint
    name: Saint Ossery
    art: skeleton
    about: Patron of fencing masters. Never strike at her parry.
    hp: 26
    ap: 6
    dp: 4
    gp: 15
    xp: 22
    spikes: 4
    pattern: [either, either, defend, flurry]
    tells:
      defend: She salutes, and settles into her stance.
      flurry: Her back foot shifts, with a click.

  - id: stoker
    name: Clinker Golem
    art: golem
    about: Hard to dent, and regular as a clock. Fire gets into the cracks.
    hp: 22
    ap: 7
    dp: 6
    gp: 14
    xp: 22
    pattern: [wait, wait, smash, attack]
    tells:
      wait: It stops to swallow a shovelful of coal.
      smash: Its fists glow white.

  - id: yearling
    name: Yearling Python
    art: snake
    about: Soft in its new skin, and hungry with it.
    hp: 34
    ap: 6
    dp: 2
    gp: 14
    xp: 22
    pattern: [attack, drain, wait, smash]
    tells:
      wait: A loop slides quietly round behind you.
      smash: The loop begins to tighten.

  - id: abbot
    name: Abbot Sibilus
    art: priest
    about: He keeps to the order of service, until it stops working.
    hp: 36
    ap: 6
    dp: 4
    gp: 40
    xp: 40
    pattern: [attack, curse, defend, smash]
    tells:
      curse: He begins the lesson.
      smash: He swings the censer round his head.
      flurry: Something moves in each of his sleeves.
      wait: He stops to get his breath.
      drain: His jaw comes unhinged.
    wounded:
      hp: 16
      say: His face splits down the middle, and he steps out of it. “I had been saving this one for best,” he says.
      pattern: [flurry, drain, wait, smash]

  - id: mother
    name: The Long Mother
    art: serpent
    about: Nobody is making you do this.
    hp: 54
    ap: 7
    dp: 3
    gp: 150
    xp: 80
    pattern: [wait, smash, attack, either]
    tells:
      wait: The far end of her is still arriving.
      smash: The roof goes dark. That is her.
      flurry: Head and tail draw back together.
    wounded:
      hp: 16
      say: She has been treating you as food. She begins to treat you as a problem.
      pattern: [flurry, wait, smash]

endings:
  - id: pit
    outcome: lost
    title: The pit
    art: pit
    text: The pythons break your fall. It is the only kindness they do you.

  - id: supper
    outcome: lost
    title: Delivered
    art: serpent
    text: Somewhere far below, a clerk finds the line that says “one adventurer, fresh” and gives it a small, neat tick.

  - id: clerk
    outcome: drawn
    title: A steady job
    art: quill
    bonus: 25
    text: >-
      The hours are long, but so is everything. In forty years {hero} is Deputy Under-Clerk, and has
      stopped noticing the damp. In sixty you have stopped noticing that you died.

  - id: daylight
    outcome: won
    title: Daylight
    art: sunrise
    text: >-
      You come up through a badger’s sett into a wet field, at about six in the morning. A cow looks
      at you. Under your feet the temple goes on without you, and you find that you can bear it.

  - id: abbot
    outcome: won
    title: Under new management
    art: mitre
    bonus: 450
    text: >-
      It fits. The novices kneel, and one of them asks Abbot {hero} what the Mother is to have on
      Thursday. You mean to change everything, of course, as soon as things are quieter. For now you
      say, “Who have we got?”

  - id: reunion
    outcome: won
    title: A mother’s thanks
    art: eggs
    bonus: 650
    text: >-
      She leaves by the shortest way, which is through the hill, and you walk out along the tunnel
      behind her. For the rest of your life no snake will bite you. Every spring one leaves a dead
      goat on your step.

  - id: everyone
    outcome: won
    title: Everyone out
    art: boat
    bonus: 800
    text: >-
      The hill opens, the river follows her through it, and down the river comes Wren with the
      customs barge and sixty-one prisoners. She throws you a rope. At the stern an old ghost is
      dropping forms in the water, one at a time, and laughing.

  - id: slayer
    outcome: won
    title: Boots for life
    art: runesword
    bonus: 700
    text: >-
      It takes a quarter of an hour for all of her to hear the news. You climb out by way of her
      spine, rich, and are famous in three counties. The songs leave out that she was only looking
      for something.

dungeons:
  - name: The Cells
    light: amber
    rooms:
      - id: cell
        name: Your cell
        art: cell
        map: [0, 1]
        text: >-
          You wake on wet straw, with a lump on your head and no memory of earning it. A guard lies
          against the bars, within arm’s reach. He has been off duty for about two days.
        choices:
          - label: Scream for help
            say: You give it everything. Nobody comes. The guard takes it well.
          - label: Search the guard
            say: Half a sandwich, two small holes in his ankle, and a key. It turns.
            give: cell-key
            goto: corridor

      - id: corridor
        name: Corridor of cells
        art: corridor
        map: [1, 1]
        text: >-
          Cells line the corridor, all empty, each with a day of the week chalked on it. Yours says
          Thursday. On the right a door stands open. To the left the corridor runs a long way,
          towards torchlight and someone humming.
        again: The corridor again. The open door is on the right, and the humming is on the left.
        choices:
          - label: Go through the open door on the right
            goto: office
          - label: Follow the long corridor on the left
            goto: main-hall

      - id: office
        name: Messy room
        art: desk
        map: [1, 0]
        text: >-
          Either this room has been ransacked or someone works here. Under the papers is a desk with
          one drawer. The top sheet reads “Thursday: one adventurer, fresh. Send down.”
        again: The mess is as you left it, as far as anyone could tell.
        choices:
          - label: Open the drawer
            once: true
            say: Two gold pieces, in an envelope marked “Leaving present”.
            gp: 2
            again: The drawer is still empty. You admire the joinery.
          - label: Leave the room
            goto: corridor

      - id: main-hall
        name: Main hall
        art: columns
        map: [2, 1]
        text: >-
          The humming stops. In the middle of the main hall stands an orc whom even orcs would
          describe by his personality. He checks a list. “You’re not till Thursday,” he says, and
          picks up his club.
        fight:
          monster: orc
          win:
            say: He falls on his face, which does it no harm. There is one door behind him.
            goto: dark-corridor

      - id: dark-corridor
        name: Dark corridor
        art: stairs
        map: [3, 1]
        text: >-
          The corridor is dark, and at the end of it are stairs. Halfway along, the flagstones are
          very clean and sag a little, like a tablecloth. Something under them sighs.
        choices:
          - label: Check for traps
            say: >-
              The floor is painted canvas. You lift a corner, and thirty pythons look up. You take a
              run, jump the pit, and reach the stairs. They go down. Of course they do.
            goto: landing
          - label: Run for the stairs
            say: You make excellent time as far as the middle.
            end: pit

  - name: The Drowned Customs House
    light: blue
    rooms:
      - id: landing
        name: Foot of the stairs
        art: campfire
        map: [0, 2]
        text: >-
          The stairs end at a black river, and a grand building standing in it up to the knees. ALL
          GOODS MUST BE DECLARED, says the front. Someone has left a fire, a blanket and a bottle on
          the last dry step. You sleep like cargo.
        events:
          - { hp: 99, give: tonic }
        choices:
          - label: Read the notice board
            once: true
            say: >-
              “Staff are reminded that most things down here show what they will do next. WATCH
              THEM. When something heavy is coming, defend. Days since last accident: 0.”
          - label: Wade in through the front door
            goto: arrivals

      - id: arrivals
        name: Arrivals hall
        art: columns
        map: [1, 2]
        text: >-
          A rope winds back and forth across a flooded hall, for a queue that left years ago. One
          customer has stayed. It has nine heads, and it thinks you are pushing in.
        again: >-
          The arrivals hall. Stairs climb to the warehouse, where someone is counting. A ramp sinks
          to the archive, where something is sucking. Both doors are the kind that lock behind you.
        fight:
          monster: rats
          win:
            say: >-
              The knot gives, and nine rats leave to pursue their own interests. Beyond the rope
              are Enquiries and Lost Property, and two ways on: up through the warehouse, or down
              through the archive. Both doors are the kind that lock behind you.
        choices:
          - label: Go to Enquiries
            goto: enquiries
          - label: Go to Lost Property
            goto: lost-property
          - label: Climb to the warehouse
            goto: warehouse
          - label: Wade down to the archive
            goto: archive

      - id: enquiries
        name: Enquiries
        art: ghost
        map: [1, 1]
        text: >-
          The clerk behind the glass drowned some time ago, and has not let it affect his work.
          “Livestock, is it?” he says. “For the temple? You’re meant to be in a crate.”
        again: '“Next,” says the clerk, looking through you. You return the favour.'
        choices:
          - label: Ask how to get out
            once: true
            say: >-
              “Through the toll gate, and up through the temple. You’ll want a Form 9. Get it
              stamped, or the Tollkeeper will take it personally.”
            give: form
          - label: Ask what happened here
            once: true
            say: >-
              “Somebody opened the sluice. Red wheel lets the river in, green lets it out; it’s
              hardly difficult. Four o’clock exactly, it was. I’d just poured my tea.”
          - label: Ask about the card that says Vacancy
            once: true
            say: '“It’s a job for life,” he says, “and then some. Sign, and you never leave this desk.”'
            mark: offered-job
          - label: Go back to the hall
            goto: arrivals
          - label: Sign, and give up adventuring for good
            if: { marked: offered-job }
            end: clerk

      - id: lost-property
        name: Lost Property
        art: lockers
        map: [1, 3]
        text: >-
          Numbered lockers, four hundred umbrellas, and a handsome trunk with gold showing under the
          lid. The water is dead still, except round the trunk, where it goes in and out.
        again: Lockers and umbrellas. None of the umbrellas is yours.
        choices:
          - label: Try the cell key in locker 14
            once: true
            if: { has: cell-key }
            say: Your own sword, with a ticket on it. They have spelled “{hero}” wrong.
            take: cell-key
            give: sword
          - label: Look through the umbrellas
            once: true
            say: One of them is hollow, and was somebody’s way of getting through the working day.
            give: tonic
          - label: Open the trunk
            once: true
            goto: trunk
          - label: Go back to the hall
            goto: arrivals

      - id: trunk
        name: Behind the umbrellas
        art: chest
        map: [0, 3]
        text: The gold is real. It is fillings.
        fight:
          monster: mimic
          win:
            say: It coughs up the effects of its last three owners.
            give: firepot
            goto: lost-property

      - id: warehouse
        name: Bonded warehouse
        art: crates
        map: [2, 1]
        text: >-
          Crates to the roof, some with air holes. A goblin in sleeve garters walks once round you
          with a tape. “Import duty,” he says. “Export duty. Standing-there duty.”
        fight:
          monster: assessor
          win:
            say: >-
              He is written off. His desk has a stamp on it, and two crates are still to be
              inspected. One is marked DAIRY. One is marked HARMLESS, and is buzzing.
        choices:
          - label: Stamp your Form 9
            if: { has: form }
            say: It makes a very satisfying noise.
            take: form
            give: permit
          - label: Open the crate marked DAIRY
            once: true
            say: A cheese, and the crowbar that somebody brought to cut it.
            give: [cheese, crowbar]
          - label: Open the crate marked HARMLESS
            once: true
            say: Wasps. To be fair to the label, the crate itself does nothing.
            hp: -3
          - label: Go out along the gantry, minding the crane
            goto: gantry

      - id: gantry
        name: The gantry
        art: hook
        map: [3, 1]
        text: A chain rattles. The crane’s hook swings out of the dark, straight at your head!
        timer:
          seconds: 8
          late:
            say: You are still weighing it up when it arrives. It delivers you to the far end.
            hp: -5
            goto: lodge
        choices:
          - label: Jump
            say: It was at head height. Now it is at stomach height.
            hp: -4
            goto: lodge
          - label: Duck
            say: It parts your hair. You crawl the rest of the way with dignity.
            xp: 3
            goto: lodge
          - label: Grab it and swing
            roll:
              needs: 4
              pass:
                say: You sail past the top shelf, where they keep the good things, and land on your feet.
                give: firepot
                gp: 8
                xp: 3
              fail:
                say: You hold on beautifully, as far as the wall.
                hp: -4
            goto: lodge

      - id: lodge
        name: Porter’s lodge
        art: barrels
        map: [4, 1]
        text: >-
          An ogre in a small cap reads the label on your collar, moving his lips. “Fragile,” he
          says, with relish.
        fight:
          monster: porter
          win:
            say: He sits down on the piano, and does not get up. You take his coat and the goods lift.
            give: oilskin
            goto: quay

      - id: archive
        name: Flooded archive
        art: books
        map: [2, 3]
        text: >-
          Two centuries of paperwork have turned to porridge. You are in it to the waist when the
          bolster you are leaning on leans back.
        fight:
          monster: leech
          win:
            say: >-
              It bursts, and some of that was yours. The archivist’s desk floats by, with a stamp on
              it and a lunch box. Overhead, something glints on top of a rotten bookcase.
        choices:
          - label: Stamp your Form 9
            if: { has: form }
            say: The ink runs, but it runs officially.
            take: form
            give: permit
          - label: Open the lunch box
            once: true
            say: A whole cheese, and a bottle to get it down with.
            give: [cheese, tonic]
          - label: Climb the bookcase
            once: true
            roll:
              needs: 3
              pass: { say: 'The petty cash, filed under Miscellaneous.', gp: 10 }
              fail: { say: You are struck by the whole of Tariffs A to M., hp: -3 }
          - label: Squeeze through the hatch to the sluice
            goto: sluice

      - id: sluice
        name: The sluice
        art: valve
        map: [3, 3]
        text: The hatch slams, and water climbs your chest! There are two wheels, one red and one green, with weed streaming into the drain under the green.
        timer:
          seconds: 12
          late:
            say: The water finds its own way out, through a pipe, and takes you along.
            hp: -5
            goto: cistern
        choices:
          - label: Turn the red wheel
            say: The rest of the river comes in. You leave by the overflow.
            hp: -4
            goto: cistern
          - label: Turn the green wheel
            say: The room empties with a long, rude noise. A door comes up out of the water.
            xp: 3
            goto: cistern

      - id: cistern
        name: The cistern
        art: well
        map: [4, 3]
        text: >-
          A round brick chamber, with a ladder on the far side and a spiny island in the middle. The
          island puts up two eyes.
        fight:
          monster: crab
          win:
            say: The shell makes a fair shield. You climb the ladder, towards lamps.
            give: shell
            goto: quay

      - id: quay
        name: Departures quay
        art: pier
        map: [5, 2]
        text: >-
          Dry stone at last. A barge is moored here with its shutters up, a cage hangs over the
          water, and the Tide Office has a light on. At the end of the quay is the toll gate.
        again: The quay. The river goes by, undeclared.
        choices:
          - label: Board the barge
            goto: barge
          - label: Look in the cage
            if: { unmarked: wren-free }
            goto: cage
          - label: Visit the Tide Office
            goto: tide-office
          - label: Rest on a coil of rope
            once: true
            say: Nothing attacks you for a whole hour. It is unsettling, but it helps.
            hp: 10
          - label: Walk up to the toll gate
            goto: toll-gate

      - id: barge
        name: Mrs Oddment’s barge
        art: toad
        map: [5, 3]
        text: >-
          “Everything’s second-hand,” says Mrs Oddment, a toad in a shawl, “and the first hand has
          mostly been taken off it. No refunds. Nobody’s ever come back for one.”
        again: '“Still alive,” says Mrs Oddment, and rubs something off a slate.'
        choices:
          - { label: Buy a tonic, cost: 8, give: tonic }
          - { label: Buy a firepot, cost: 10, give: firepot, once: true }
          - { label: Buy the boarding axe, cost: 22, give: axe, once: true }
          - label: Ask for gossip
            once: true
            say: >-
              “That big snake never ate people till the Abbot came. He’s got something of hers. And
              they say the smugglers had a door in the Tide Office, dear, that only opened at the
              time of the flood.”
          - { label: Go ashore, goto: quay }

      - id: cage
        name: The hanging cage
        art: cage
        map: [4, 2]
        text: >-
          “I’m Friday,” says the woman in the cage. “Wren, to friends. I’m a river pilot, and there
          are sixty more of us in crates. Get me out and I’ll do something about it.” The lock has
          a slot for bail.
        again: '“No hurry,” says Wren. “I’ve got till Friday.”'
        choices:
          - label: Pay her bail
            cost: 10
            say: The lock prints a receipt. “Make a big enough hole,” says Wren, “and I’ll bring a boat through it.” She dives.
            xp: 6
            mark: wren-free
            goto: quay
          - label: Use the crowbar
            if: { has: crowbar }
            say: The lock and the crowbar break together. “Make a big enough hole,” says Wren, “and I’ll bring a boat through it.” She dives.
            take: crowbar
            xp: 6
            mark: wren-free
            goto: quay
          - { label: Say you will think about it, goto: quay }

      - id: tide-office
        name: Tide Office
        art: clock
        map: [5, 1]
        text: >-
          The clock here is as tall as a door, and has hinges. Its one hand is worn bright, and
          hangs by a thread of brass: it will stand being set once.
        again: The tall clock has nothing to add.
        choices:
          - label: Set the hand to noon
            if: { unmarked: clock-set }
            say: It strikes twelve, and the hand comes off. That is the end of that.
            mark: clock-set
          - label: Set the hand to four
            if: { unmarked: clock-set }
            say: It strikes four, gargles, and swings open.
            mark: clock-set
            xp: 5
            goto: cove
          - label: Set the hand to nine
            if: { unmarked: clock-set }
            say: A cuckoo comes out, drowned, and the hand comes off. That is the end of that.
            mark: clock-set
          - { label: Go back to the quay, goto: quay }

      - id: cove
        name: Smugglers’ cove
        art: cave
        map: [6, 1]
        text: >-
          The smugglers kept their hideout inside the customs house, to save walking. They are
          still round the table, holding cards. You take the pot, and a flute from a man who had
          nothing but a pair of threes.
        events:
          - { gp: 18, give: flute }
        choices:
          - label: Look at the dealer’s sleeve
            once: true
            say: Five aces and a firepot.
            give: firepot
          - { label: Slide down the brandy chute to the quay, goto: quay }

      - id: toll-gate
        name: Toll gate
        art: gate
        map: [6, 2]
        text: >-
          A suit of armour has rusted into the booth, with one hand on the barrier and the other on
          a fat cash box. Warm air comes down the passage behind it. “Papers,” it says.
        again: '“Papers,” says the Tollkeeper, as though you had never met.'
        choices:
          - label: Present your stamped Form 9
            if: { has: permit }
            say: >-
              He reads it three times. Nobody has ever had the right form. Rust runs from his visor
              as he lifts the barrier.
            take: permit
            xp: 10
            goto: porch
          - label: Declare that you are coming through
            goto: barrier
          - { label: Go back to the quay, goto: quay }

      - id: barrier
        name: The barrier
        art: gate
        map: [7, 2]
        text: The Tollkeeper stands up, and brings the booth with him.
        fight:
          monster: tollkeeper
          win:
            say: He comes apart into small change. You step over the barrier.
            goto: porch

  - name: The Temple of the Long Mother
    light: red
    rooms:
      - id: porch
        name: Pilgrims’ porch
        art: temple
        map: [0, 2]
        text: >-
          The temple is carved like a mouth, and heated. You dry out in a hot spring meant for
          pilgrims. The floor ahead has three rows of tiles: suns, crowns and snakes. The suns and
          crowns are as good as new. The snakes are worn almost flat.
        events:
          - { hp: 99 }
        choices:
          - label: Cross on the suns
            say: So that is what the little holes in the wall are for.
            hp: -5
            goto: cloister
          - label: Cross on the crowns
            say: You are crowned, by a block of about forty pounds.
            hp: -5
            goto: cloister
          - label: Cross on the snakes
            say: You walk where everyone who lived has walked.
            xp: 3
            goto: cloister

      - id: cloister
        name: The cloister
        art: columns
        map: [1, 2]
        text: >-
          A novice looks up from his book. “Thursday!” he says. “You’ve come by yourself! Oh, wait
          there, I’ve just done this chapter.”
        again: >-
          The cloister. Two one-way passages lead to the heart of the temple: the furnace, which
          clanks, and the shedding gallery, which rustles.
        fight:
          monster: novice
          win:
            say: >-
              He had not done the chapter on being hit. Doors open off the cloister on every side. Two
              one-way passages lead further in: the furnace, which clanks, and the shedding gallery,
              which rustles.
        choices:
          - { label: Go to the refectory, goto: refectory }
          - { label: Go to the library, goto: library }
          - { label: Go to the gift shop, goto: gift-shop }
          - { label: Take the passage to the furnace, goto: furnace }
          - { label: Take the passage to the shedding gallery, goto: gallery }

      - id: refectory
        name: Refectory
        art: cauldron
        map: [1, 3]
        text: >-
          The brothers eat once a month, and are lying down. Two pots are still warm. Flies circle
          the grey porridge. Round the delicious-smelling stew the flies lie in a neat ring, on
          their backs.
        again: Along the benches, the brothers go on digesting.
        choices:
          - label: Eat the stew
            once: true
            say: It is delicious. For some minutes you can see through time.
            hp: -6
          - label: Eat the porridge
            once: true
            say: It is like eating a wall, and afterwards you feel like one.
            raise: { hp: 2 }
            hp: 6
          - label: Pick a sleeping brother’s pocket
            once: true
            roll:
              needs: 3
              pass: { say: So much for the vow of poverty., gp: 14 }
              fail: { say: He keeps a friend in there., hp: -4 }
          - { label: Go back to the cloister, goto: cloister }

      - id: library
        name: Library
        art: books
        map: [1, 1]
        text: >-
          All the books are scrolls; they like things that coil. Three lie open on the desk. An
          arch at the back leads to a side chapel.
        again: The library. The three scrolls have begun to curl up again.
        choices:
          - label: Read the Abbot’s diary
            say: >-
              “She will do anything I say while I have the egg. Have put it on a balance, with a
              blade above. Eleven pounds! Must not let her find out it is only next door.”
          - label: Read the Lives of the Saints
            say: >-
              “Ossery fought ninety duels and bowed to nobody, saying that friends should look each
              other in the eye. She was buried with her sabre, and is said to miss the exercise.”
          - label: Read Care of Your Python
            say: >-
              “She cannot hear shouting, but is helpless before the flute. She strikes at whatever
              runs straight. If pursued, get behind something.”
          - { label: Go through to the chapel, goto: chapel }
          - { label: Go back to the cloister, goto: cloister }

      - id: chapel
        name: Side chapel
        art: statue
        map: [1, 0]
        text: >-
          A stone woman leans on a stone sabre: SAINT OSSERY. There is a cushion to kneel on, with
          a long, level scratch in the wall beside it. The candles all lean towards her plinth.
        again: The side chapel. The candles have not changed their minds.
        events:
          - if: { has: fang }
            say: Saint Ossery leans on her stone sabre, looking pleasantly tired.
        choices:
          - label: Kneel and bow your head
            once: true
            say: The sabre comes round at the height of the scratch. She cannot abide grovelling.
            hp: -5
          - label: Climb up and look her in the eye
            once: true
            say: >-
              Her eyes are two buttons. The plinth slides back from a stair, and from below comes
              the sound of someone limbering up. It would be a hard fight, and a fine sword.
            xp: 5
            mark: crypt-open
          - label: Go down to the crypt
            if: { marked: crypt-open }
            once: true
            goto: crypt
          - { label: Go back to the library, goto: library }

      - id: crypt
        name: The saint’s crypt
        art: coffin
        map: [0, 0]
        text: The saint is already out of her coffin and doing lunges. “Ninety-one,” she says happily.
        fight:
          monster: saint
          win:
            say: '“Oh, well hit,” says the skull, from the corner. “Take the sabre. And the bottle; it only goes straight through me.”'
            give: [fang, cordial]
            goto: chapel

      - id: gift-shop
        name: Gift shop
        art: shop
        map: [0, 3]
        text: >-
          “That’s my sister, on the barge,” says Mrs Oddment, in the same shawl, a little out of
          breath. “This is the last shop before the Abbot, dear. You can’t take it with you.”
        again: '“Browsing is a sin here,” says Mrs Oddment.'
        choices:
          - { label: Buy a tonic, cost: 10, give: tonic }
          - { label: Buy the Abbey cordial, cost: 16, give: cordial, once: true }
          - { label: Buy a firepot, cost: 12, give: firepot, once: true }
          - { label: Buy the scale shirt, cost: 30, give: scales, once: true }
          - label: Buy a souvenir cheese
            if: { lacks: cheese }
            cost: 6
            once: true
            give: cheese
          - { label: Go back to the cloister, goto: cloister }

      - id: furnace
        name: The furnace
        art: furnace
        map: [2, 1]
        text: >-
          This is what keeps a thousand snakes warm. The stoker is made of what the fire left over,
          and divides the world into coal and not yet coal.
        fight:
          monster: stoker
          win:
            say: >-
              It goes out. One lump of it is still fit to throw. With nobody to mind it, the
              furnace starts to whistle, and the only way on is up the flue.
            give: firepot
        choices:
          - label: Rake through the ashes
            once: true
            say: Buckles, mostly, and the coins that people had sewn into their hems.
            gp: 12
          - { label: 'Crawl into the flue, and be quick', goto: flue }

      - id: flue
        name: The flue
        art: corridor
        map: [3, 1]
        text: Fire roars up behind you! The left shaft is black with soot. The right one is full of cobwebs.
        timer:
          seconds: 10
          late:
            say: The fire chooses for you. You come out of a grating like a cork, smoking.
            hp: -7
            goto: hatchery
        choices:
          - label: Take the sooty shaft
            say: Soot, you reflect, is where fire has been before. It comes again.
            hp: -6
            goto: hatchery
          - label: Take the cobwebbed shaft
            say: No fire has ever been this way. It goes by like a mail coach, and you are merely covered in spiders.
            xp: 4
            goto: hatchery

      - id: gallery
        name: Shedding gallery
        art: cave
        map: [2, 3]
        text: >-
          Empty skins hang from the roof like washing, each longer than the last. You push through
          eleven of them. The twelfth is occupied.
        fight:
          monster: yearling
          win:
            say: >-
              It goes slack, a yard at a time. Beyond it a steep ramp leads up, with a deep, round
              groove worn down the middle.
        choices:
          - label: See what the bulge was
            once: true
            say: Wednesday. He is past help, but his luggage is not.
            give: tonic
            gp: 8
          - { label: 'Start up the ramp, listening hard', goto: ramp }

      - id: ramp
        name: The ramp
        art: boulder
        map: [3, 3]
        text: Click. A boulder fills the ramp, and it is coming down! There is a niche in the wall, with a saint in it.
        timer:
          seconds: 10
          late:
            say: You are pressed like a flower. After a time you peel yourself up and go on.
            hp: -7
            goto: hatchery
        choices:
          - label: Run back down
            say: It is better at downhill than you are.
            hp: -6
            goto: hatchery
          - label: Swap places with the saint
            say: He is martyred a second time. You walk up through the gravel.
            xp: 4
            goto: hatchery
          - label: Lie flat in the groove
            say: The groove, it turns out, is where the boulder goes.
            hp: -6
            goto: hatchery

      - id: hatchery
        name: The hatchery
        art: eggs
        map: [4, 2]
        text: >-
          One egg, the size of a wheel of cheese, sits on a brass balance. A chain runs from the
          balance up to a slot in the ceiling. Something on the other side of the wall is moving
          back and forth, back and forth, and has worn the stone thin.
        again: The hatchery. Behind the wall, the pacing has not stopped.
        choices:
          - label: Snatch the egg
            if: { lacks: egg }
            say: You are quick. The blade has had more practice.
            hp: -8
            give: egg
          - label: Swap the cheese for the egg
            if: { has: cheese, lacks: egg }
            say: The balance trembles, thinks, and accepts. With luck they will keep it warm for years.
            take: cheese
            give: egg
            xp: 8
          - { label: Go on to the vestry, goto: vestry }

      - id: vestry
        name: The vestry
        art: altar
        map: [5, 2]
        text: >-
          Robes on hooks, a couch, and seven spare faces on stands, all the same face. Through the
          curtain someone is rehearsing grace before meals. Your name comes up.
        again: The seven faces watch you dither.
        choices:
          - label: Lie down on the couch
            once: true
            say: It is a long grace. You get a good half hour.
            hp: 16
          - label: Rob the poor box
            once: true
            say: You are the poorest person it has ever met.
            gp: 6
          - { label: Go back to the hatchery, goto: hatchery }
          - { label: Go through the curtain, goto: sanctum }

      - id: sanctum
        name: The sanctum
        art: throne
        map: [6, 2]
        text: >-
          “{hero},” says the Abbot. “On the very day, too. Do you know what it costs to run a
          religion? She eats a person a night, and people pay to watch. All I do is keep her
          upset.” He puts down the collection plate.
        fight:
          monster: abbot
          win:
            say: >-
              What is left of him would make a belt. His mitre rolls to your feet. Behind the
              throne a great door stands ajar, and through it you can smell rain.
        choices:
          - label: Drink from the font
            once: true
            say: It is brandy. That explains the sermons.
            hp: 10
          - { label: Go through the great door, goto: nest }
          - { label: 'Put on the mitre, and stay', end: abbot }

      - id: nest
        name: The nest
        art: serpent
        map: [7, 2]
        text: >-
          You take her for the walls, until they breathe. The Long Mother lies round and round a
          hill of offerings, with a small, empty hollow at the top. High behind her is a crack of
          grey sky. Her head comes down to see what you have brought.
        choices:
          - label: Put the egg in the hollow
            if: { has: egg }
            take: egg
            goto: hollow
          - label: Play the flute
            if: { has: flute }
            say: >-
              You play the one tune, badly. She sinks down coil by coil, asleep for the first time
              in years. You fill your pockets on the way up.
            gp: 60
            end: daylight
          - { label: Run for the crack of sky, goto: last-dash }
          - { label: Fight her, goto: coils }

      - id: hollow
        name: The hollow
        art: eggs
        map: [7, 1]
        text: >-
          She tastes the air over it for a long time. Then she takes it in her mouth, very gently,
          and looks at the temple like someone who has been meaning to move.
        events:
          - { xp: 20 }
          - { if: { marked: wren-free }, end: everyone }
          - { end: reunion }

      - id: last-dash
        name: The last dash
        art: stairs
        map: [8, 2]
        text: Twenty yards of open floor, and one stone pillar. Behind you, she draws back to strike!
        timer:
          seconds: 12
          late:
            say: You look round to see how close she is. Very.
            end: supper
        choices:
          - label: Sprint straight for the gap
            say: She has been striking at straight lines since before there were people.
            roll:
              needs: 5
              pass: { say: She gets your boot. You let her keep it., end: daylight }
              fail: { end: supper }
          - label: Dodge behind the pillar
            say: She hits the pillar. The pillar hits the roof. You go up the rubble like a squirrel.
            xp: 4
            end: daylight

      - id: coils
        name: Among the coils
        art: cave
        map: [7, 3]
        text: She looks at you, and then behind you, in case there is more to the plan.
        fight:
          monster: mother
          win: { end: slayer }
