import type { GameId } from '../gifts';

// Where the ordinary stops are, with what is told on coming to each.

/** An adventure also names the place at its far end. */
export type Place = readonly [name: string, text: string, goal?: string];

/** By act. */
// prettier-ignore
export const PLACES: readonly Record<GameId, readonly Place[]>[] = [
  {
    troll: [
      ['Penny Bridge', 'It was a penny when it was named. The trolls underneath have been meaning to change the sign.'],
      ['The Ford, Formerly Free', 'Somebody has put a gate across the river. The river is paying in instalments.'],
      ['Underpass', 'The council built it to keep pedestrians safe from carts, and it has. No cart has ever got to one first.'],
      ['Short Ford', 'It goes only halfway across. The other half is extra.'],
    ],
    dungeon: [
      ['The Ice House', 'The squire keeps his ice here, and one or two other things that would go off if they were let out.'],
      ['A Hole, Signposted', 'THIS WAY, says the sign, pointing down. It has been well thumbed by people trying to turn it round.'],
      ['The Old Dairy', 'Something was left to stand here, and has learned how.'],
      ['The Culvert', 'The road is up, and the diversion is down.'],
    ],
    raid: [
      ['Ambush Corner', 'It is so well known that there is a tea van. The ambush is just finishing its bun.'],
      ['The Lay-by', 'You pull in to let something pass. It pulls in too.'],
      ['Tollgate Green', 'The village has hired some protection, and now needs some.'],
      ['The Sheepfold', 'Pip counts the sheep, and gets to two before he notices that they are not.'],
    ],
    adventure: [
      ['The Short Cut', 'A man on a gate says that you cannot miss it. He is settling down to watch.', 'The Main Road'],
      ['Glebe Meadow', 'The footpath goes straight across, according to the map, which has not been told about the residents.', 'The Far Stile'],
      ['The Allotments', 'Forty strips of sprouts, and a feud along every edge.', 'The Compost Gate'],
      ['Goose Common', 'The commoners have the right to graze, to gather sticks, and to run.', 'The Cattle Grid'],
    ],
    '2048': [
      ['The Kissing Gate', 'It has been fitted with a combination, since the incident.'],
      ['The Parish Chest', 'The only map of the next mile is inside, with the only record of how to open it.'],
      ['The Lock-keeper’s Lock', 'He has kept it beautifully. It has never been used.'],
      ['The Honesty Box', 'Eggs, it says, help yourself. The box is by a firm that does banks.'],
    ],
  },
  {
    troll: [
      ['Test Your Strength', 'Hit the troll and ring the bell. Nobody has found out where the bell is.'],
      ['The Pontoon', 'It is a bridge or a card game, and either way the trolls are the bank.'],
      ['The Cloakroom', 'You have not left a cloak. That, they explain, is what the fine is for.'],
      ['Guess the Weight', 'If you are wrong, it sits on you, so that you will know next time.'],
    ],
    dungeon: [
      ['The Ghost Train', 'The ghosts are on strike, and the management has brought in real things.'],
      ['Under the Ice', 'The river left in a hurry, and did not take everybody with it.'],
      ['The Hall of Mirrors', 'In one you are fat, and in one you are thin. In the third you are about to be attacked.'],
      ['The Tunnel of Love', 'It has been through a lot, and is now more of a tunnel of staying together for the children.'],
    ],
    raid: [
      ['The Beer Tent', 'Pip has looked at somebody’s pint. It was frozen solid, but it is the principle.'],
      ['The Coconut Shy', 'The coconuts have had enough, and have brought their big brothers.'],
      ['The Queue', 'You only wanted to get to the other side of it. Try telling them that.'],
      ['The Dodgems', 'The cars have been taken away for the winter. The regulars carry on without.'],
    ],
    adventure: [
      ['The Sideshows', 'Everything here has two heads, or has had one stuck on.', 'The Egress'],
      ['The Reed Beds', 'Behind the fair, where the fair puts what bites.', 'The Far Bank'],
      ['Lost Children', 'They are not lost. They know exactly where they are, and have fortified it.', 'The Meeting Point'],
      ['The Petting Zoo', 'The animals were told that it would be the other way round.', 'The Hand Basin'],
    ],
    '2048': [
      ['The Turnstile', 'It turns for anyone who can do its sums, and is lonely.'],
      ['The Tombola', 'Every ticket wins, once you have got it out of the drum.'],
      ['The Cash Box', 'The stallholder has swallowed the key for safety, and would like a quicker way.'],
      ['The Escapologist', 'A voice from the trunk says that this is all part of the act, and asks what day it is.'],
    ],
  },
  {
    troll: [
      ['The Lodge', 'Visitors are asked to sign the book, and to leave something to identify them by.'],
      ['The Ha-ha', 'It is a ditch that you cannot see from the house. The trolls in it supply the name.'],
      ['The Tradesmen’s Entrance', 'The last tradesman is still here. They hang their hats on him.'],
      ['The Rockery', 'It was laid out by a famous gardener, and some nights it gets up again.'],
    ],
    dungeon: [
      ['The Cold Store', 'In this house it is where one goes to warm up.'],
      ['The Boiler Room, Unused', 'The boiler is still in its wrapping. Things have been born in the instructions.'],
      ['The Linen Cupboard', 'All the snow for next year is in here, ironed, and it does not like to be rummaged.'],
      ['The Coal Hole', 'Nobody has ever ordered coal. The hole has had to make its own friends.'],
    ],
    raid: [
      ['The Snowmen', 'They were all on the far side of the lawn when you last looked.'],
      ['The Servants’ Hall', 'The staff have had no callers for a thousand years, and all want to be the one to throw you out.'],
      ['The Landing', 'The family portraits follow you with their eyes, and then with the rest.'],
      ['The Skating Pond', 'They come at you very fast, and then past you, and then very fast again.'],
    ],
    adventure: [
      ['The Long Drive', 'It was planned so that callers would have time to change their minds.', 'The Porch'],
      ['The Maze', 'The hedges are holly, so that you will know where you have been.', 'The Sundial'],
      ['The Winter Garden', 'Everything is at its best just now, which is to say dead, and very smart.', 'The Garden Door'],
      ['The Deer Park', 'The deer have been asked to leave by the other things.', 'The Kitchen Steps'],
    ],
    '2048': [
      ['The Park Gates', 'They are wrought in a design of snowflakes, no two alike, and all of them tumblers.'],
      ['The Conservatory', 'The door has frozen shut in a pattern, and the pattern is pleased with itself.'],
      ['The Baize Door', 'It keeps the noise of the servants from the family, and the silence of the family from the servants.'],
      ['The Grandfather Clock', 'It stopped at ten to spring. There is a passage behind the pendulum.'],
    ],
  },
];

/** The last line of an ordinary stop. */
// prettier-ignore
export const PARTINGS: Record<GameId, Record<'won' | 'lost', readonly string[]>> = {
  troll: {
    won: ['You pay the trolls with their own money. They count it, and feel that they have seen it somewhere.', 'The barrier goes up. It turns out to have been a troll as well.', 'You are given a receipt, on a rock.', 'They wave you through, with whatever they can still lift.', '“Come again,” says a troll, reading it off his hand.', 'The money goes into a tin marked OUTING. You hope that they have a nice time.'],
    lost: ['You go the long way round, which is through a bog, and then back past the trolls.', 'They take it out of you in washing-up.', 'You are thrown across, which they say is the same price.', 'Pip gets you over in a wheelbarrow, as swill.'],
  },
  dungeon: {
    won: ['You come up a grating in the middle of somebody’s lunch, and are offered mustard.', 'Daylight. It is grey, and has sleet in it, and you could kiss it.', 'Pip is waiting at the other end. There was a path over the top, he says, but you seemed keen.', 'You climb out, and spend some time finding out which of what is on you is yours.', 'You shut the hatch, and then stand on it.', 'You come out backwards, still apologising.'],
    lost: ['Pip pulls you out by the scarf, a yard at a time.', 'You are put out with the bins.', 'You come to in a stream, some way from where you left off.', 'Something carries you to the exit and drops you, as a cat does with a thing that has stopped being fun.'],
  },
  raid: {
    won: ['Everybody agrees that it was their own idea that did it.', 'Pip goes round afterwards, collecting teeth in case they are wanted.', 'You walk off in a row, slowly, until somebody has to go back for a glove.', 'There is a silence, and then the sort of cough that wants to know if it can get up now.', 'You count heads, and get the right answer twice.', 'It will be a better fight by the time you have told it at home.'],
    lost: ['You withdraw in good order: the fastest first.', 'They let you go, since you have nothing left that they have not hit.', 'It is agreed that nobody will mention this, and Pip mentions it.', 'You all lie still until they get bored, which takes until about four.'],
  },
  adventure: {
    won: ['You look back. It seems such a little way.', 'You empty your boots, and something thanks you and hops off.', 'Pip says that he knew all along, and turns the map the right way up.', 'You are through, with burrs in places that you had thought were indoors.', 'There is a bench, and for a minute nobody wants anything else.', 'A notice on this side says NO ENTRY, DANGEROUS. They had only the one.'],
    lost: ['You spend the night in a hedge, which turns out in the morning to be beside an inn.', 'A farmer brings you out on a hurdle, and charges for the hurdle.', 'You find your own footprints, and follow them hopefully for hours.', 'You get there in the end, by a route that the map shows as a stain.'],
  },
  '2048': {
    won: ['It opens with a small, disappointed click.', 'You had hardly begun, you tell Pip, wiping your forehead.', 'Something inside goes round, thinks better of it, and lets go.', 'It swings open. You shut it and do it again, just to be insufferable.', 'The last pin lifts like an eyebrow.', 'Pip had been about to suggest that.'],
    lost: ['You climb over instead, and leave a good deal of yourself on the top.', 'It shuts on your thumb, and keeps it for an hour.', 'In the end you use your head, repeatedly.', 'You wait in the sleet for somebody with a key. It is under the mat, she says.'],
  },
};
