import { say, type Line } from '../../game/story';
import { capitalised, listed } from '../../game/words';
import { narrateExpedition } from './expedition/narrate';
import { HEALS } from './expedition/terms';
import { describePowers, HERO_EXTRA, strengthOf } from './hero';
import { keysFrom } from './keys';
import { roomNamed } from './map';
import { asItStands } from './placeholders';
import type { AdventureSetup, Happening, Incident, Note } from './position';
import { givesTrifle } from './rules';
import {
  describeBlows,
  describeKey,
  describeLoss,
  describeSword,
  describeWants,
  inTurn,
  optional,
} from './wording';
import {
  challengeAt,
  isExpedition,
  prizeAt,
  roomAt,
  roomOfType,
  type RoomOf,
  type World,
} from './world';

const HOW_TO_PLAY = `Walk the map and find the goal. Chests, puzzles and fights each add a word to your sword, and restore your health. Every blow does 0–${HERO_EXTRA} extra damage. You may abandon any fight and come back stronger, but the creature recovers and you do not.`;

const FAILED_TRIES = [
  'You pull. It turns out not to be that sort of lid.',
  'You push. Nor is it that sort.',
  'You ask nicely. Nothing.',
  'Something clicks. It is your knee.',
  'You pretend to walk away, then spin round. It was ready for that.',
  'You try the sword. The lock has seen swords.',
  'It gives a little, and then takes it back.',
];

const TRIFLES = [
  'You eat the trifle. It is mostly sherry.',
  'You eat the trifle with the only cutlery you have, very carefully.',
  'You eat the trifle. The layers had merged in your pocket, but the intent was there.',
];

function tellGift(world: World, joker: RoomOf<'joker'>): Line[] {
  if (givesTrifle(joker)) {
    const use = isExpedition(world) ? `for ${HEALS.trifle} health` : 'to restore your health';
    return [say(`You are given a trifle. Eat it between fights ${use}.`, 'good')];
  }
  const revealed = joker.reveals === undefined ? undefined : roomNamed(world, joker.reveals);
  const mark = revealed === undefined ? undefined : roomAt(world, revealed).name;
  return [
    ...optional(joker.hint, 'speech'),
    ...optional(mark && `${capitalised(mark)} is marked on your map.`, 'good'),
  ];
}

function tellNote(world: World, type: Note, room: number): Line[] {
  const chest = (): string => capitalised(roomOfType(world, room, 'chest').chest);
  const joker = (): RoomOf<'joker'> => roomOfType(world, room, 'joker');
  const creature = (): RoomOf<'fight'>['creature'] => challengeAt(world, room).creature;
  const who = (): string => capitalised(creature().name);
  switch (type) {
    case 'sentBack':
      return [say(`Back at ${roomAt(world, room).name}`, 'heading')];
    case 'lockedOut':
      return [
        ...optional(roomAt(world, room).lock?.shut, 'speech'),
        say(`That way is locked. It needs ${describeKey(world, room)}.`, 'bad'),
      ];
    case 'foundKey':
      return [say(`You have ${listed(keysFrom(world, [room]))}.`, 'good')];
    case 'foundChest':
      return [say(`${chest()} is shut. You can try it as often as you like.`)];
    case 'unlocked':
      return [say(`${chest()} springs open, as though it had never been any trouble.`, 'good')];
    case 'asked':
      return [say(roomOfType(world, room, 'puzzle').question, 'speech')];
    case 'solved':
      return [say('Correct. You try to look as if you had never doubted it.', 'good')];
    case 'heardJoke':
      return [say(joker().joke, 'speech'), say(`${who()} waits. You could laugh, or be rude.`)];
    case 'laughed':
      return [
        say(joker().pleased ?? `You laugh. ${who()} is delighted.`),
        ...tellGift(world, joker()),
      ];
    case 'insulted':
      return [say(joker().insult ?? 'You say that you have heard it before, told better.')];
    case 'challenged':
      return [say(`${who()} attacks!`, 'bad')];
    case 'abandoned':
      return [say(`You remember an appointment elsewhere. ${who()} will keep.`)];
    case 'overcame':
      return [say(creature().loses ?? `${who()} has had enough, and leaves.`, 'good')];
    case 'failed':
      return [say(creature().wins ?? `${who()} has beaten you.`, 'bad')];
    case 'gained': {
      const prize = prizeAt(world, room);
      const gain = `Your sword is now ${prize.word}: ${describePowers(prize)}.`;
      return [...optional(prize.text), say(gain, 'good')];
    }
    case 'arrived':
      return [
        ...optional(roomOfType(world, room, 'goal').ending, 'scene'),
        say('You win!', 'good'),
      ];
    case 'died':
      return [say('You go home in a wheelbarrow. The adventure is over.', 'bad')];
    case 'stranded':
      return [
        say('The goal needed that fight, and now you are friends. The adventure is over.', 'bad'),
      ];
  }
}

function tellUsual(happening: Exclude<Happening, Incident>, world: World): Line[] {
  switch (happening.type) {
    case 'opened':
      return [say(world.title, 'heading'), ...optional(world.intro, 'scene'), say(HOW_TO_PLAY)];
    case 'passed':
      return [
        say(`You go by way of ${listed(happening.rooms.map((room) => roomAt(world, room).name))}.`),
      ];
    case 'entered': {
      const { name, description } = roomAt(world, happening.room);
      return [
        say(name, 'heading'),
        ...optional(happening.isNew ? description : undefined, 'scene'),
        ...optional(happening.isDone ? 'There is nothing more to do here.' : undefined),
      ];
    }
    case 'carrying': {
      const { carried, health, daylight } = happening;
      const light = daylight === undefined ? '' : ` Daylight ${daylight}.`;
      const sword = `${carried.length > 0 ? 'the' : 'a'} ${describeSword(world, carried)}`;
      const full = strengthOf(world, carried).health;
      return [say(`You carry ${sword}. Health ${health} of ${full}.${light}`, 'status')];
    }
    case 'turnedAway':
      return [
        ...optional(roomOfType(world, happening.room, 'goal').shut, 'speech'),
        say(`The way in is shut. It wants ${describeWants(world, happening.wants)}.`, 'bad'),
      ];
    case 'stuck':
      return [say(inTurn(FAILED_TRIES, happening.steps))];
    case 'guessed':
      return [say(`“${happening.guess}” is not it. Guessing is free.`, 'bad')];
    case 'sizedUp': {
      const room = challengeAt(world, happening.room);
      const { name, health } = room.creature;
      const blows = describeBlows(world, room, happening.carried);
      const loss = describeLoss(world, room, happening.carried);
      return [
        say(`${capitalised(name)} has ${health} health and hits for ${blows}. ${loss}.`, 'status'),
      ];
    }
    case 'struck': {
      const who = capitalised(challengeAt(world, happening.room).creature.name);
      const state = happening.clings
        ? `${who} is too proud to fall before the third round.`
        : `${who} has ${happening.left} left.`;
      return [say(`You hit for ${happening.damage}. ${state}`, 'good')];
    }
    case 'wounded': {
      const { name, attacks = ['hits you'] } = challengeAt(world, happening.room).creature;
      const blow = `${capitalised(name)} ${inTurn(attacks, happening.round - 1)}`;
      return [say(`${blow}: ${happening.damage} damage. You have ${happening.left} left.`, 'bad')];
    }
    case 'forfeited': {
      const prize = prizeAt(world, happening.prize);
      const loss = `Your sword is no longer ${prize.word} (it was ${describePowers(prize)}).`;
      return [say(`You come round some time later. ${loss}`, 'bad')];
    }
    case 'ate':
      return [
        say(`${inTurn(TRIFLES, happening.steps)} You regain ${happening.healed} health.`, 'good'),
      ];
    default:
      return tellNote(world, happening.type, happening.room);
  }
}

export function narrate(happening: Happening, { content: world }: AdventureSetup): Line[] {
  // Only an expedition has incidents, and it tells them all itself.
  const own = isExpedition(world) ? narrateExpedition(happening, world) : undefined;
  const lines = own ?? tellUsual(happening as Exclude<Happening, Incident>, world);
  const { at, type } = happening;
  // A guess is the player's own text, and stays as it was typed.
  if (!at || type === 'guessed') return lines;
  return lines
    .map((line) => ({ ...line, text: asItStands(line.text, at, world) }))
    .filter(({ text }) => text !== '');
}
