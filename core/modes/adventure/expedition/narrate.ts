import { say, type Line } from '../../../game/story';
import { capitalised, counted, listed } from '../../../game/words';
import { goalsOf, itemsAt, wantsOf } from '../goal';
import type { Attack, Happening } from '../position';
import { describeLoss, describeWants, inTurn, optional } from '../wording';
import { challengeAt, prizeAt, roomOfType, wordsAt, type World } from '../world';
import { DUSK, regionOf } from './rules';
import { holdOf } from './sword';
import { BASH_HURTS, TIME, USUAL_RHYTHM, type Beat } from './terms';
import { describeWord, notesOn } from './wording';

const RESTS = [
  'You get out the flask, and sit on something that turns out to be damp.',
  'You have a sit-down, and make the noise.',
  'You take off a boot and remove a stone the size of nothing at all.',
  'You rest your eyes. You are not asleep. You wake up.',
  'You admire the view until you can breathe again.',
  'You eat a sandwich that has been sat on since breakfast, and is the better for it.',
  'You lie in the grass. Keith, a sheep, eats round you.',
];

const MEALS = [
  'It is a bit of a mouthful.',
  'You have had to do this before, but never with salt.',
  'The vowels are the best part.',
  'It repeats on you.',
  'A consonant gets stuck in your teeth.',
  'You mince it first, which you had always said you never would.',
  'It stays for some time on the tip of your tongue.',
];

const BASHES = [
  'You use your head.',
  'You give it a good kicking, and it gives as good as it gets.',
  'You put your back into it, and get most of it out again.',
];

const LOOMINGS: Record<Beat, string> = {
  feint: 'is only going to feint',
  swipe: 'is about to take a swipe',
  wallop: 'is winding up for a wallop',
};

const HOW_TO_FIGHT =
  'A creature shows its next blow. A charge doubles what you deal and what you take, so it suits a feint, or a creature about to fall. A parry turns a wallop into a swipe. Once in a fight you may throw the last word on your sword at it.';

function tellOpening(world: World): Line[] {
  const aims = goalsOf(world).map(({ goal }, place) => {
    const wants = describeWants(world, wantsOf(world, goal, []));
    return `${place > 0 ? 'Or reach' : 'Reach'} ${goal.name}${wants && ` with ${wants}`}.`;
  });
  const rules = `You have ${world.daylight ?? 0} daylight, and every step takes ${TIME.step}. Each prize is a word for your sword, which holds ${holdOf(world)}. Wounds stay until you rest or eat. The worst creatures are too much for a bare sword, so gather words first.`;
  return [
    say(world.title, 'heading'),
    ...optional(world.intro, 'scene'),
    say(aims.join(' '), 'good'),
    say(rules),
  ];
}

function tellFoe(world: World, room: number, carried: readonly number[]): Line[] {
  const challenge = challengeAt(world, room);
  const { creature } = challenge;
  const traits = notesOn(world, carried, creature).map(
    ({ name, meaning }) => ` ${name}${meaning && `: ${meaning}`}.`,
  );
  const rhythm = (creature.rhythm ?? USUAL_RHYTHM).join(', ');
  const figures = `${capitalised(creature.name)} has ${creature.health} health, and goes ${rhythm}.`;
  const loss = describeLoss(world, challenge, carried);
  return [say(`${figures}${traits.join('')} ${loss}.`, 'status')];
}

function tellAttack(world: World, attack: Attack): Line[] {
  const { room, tactic, damage, poison, left, clings, word } = attack;
  if (damage === 0) return [];
  const who = capitalised(challengeAt(world, room).creature.name);
  const state = clings
    ? `${who} is too proud to fall before the third round.`
    : `${who} has ${left} left.`;
  const blow = damage - poison;
  const deeds = {
    fight: `You hit for ${blow}.`,
    charge: `You charge, for ${blow}.`,
    parry: blow > 0 ? `You riposte for ${blow}.` : '',
    throw: `“${word === undefined ? '' : prizeAt(world, word).word}!” you say. It does ${blow} damage, and there is no answer to it.`,
  };
  const parts = [deeds[tactic], poison > 0 && `The poison does ${poison}.`, state];
  return [say(parts.filter(Boolean).join(' '), 'good')];
}

/** All that an expedition tells in its own way. The rest is told as in any world. */
export function narrateExpedition(happening: Happening, world: World): Line[] | undefined {
  const who = (room: number): string => capitalised(challengeAt(world, room).creature.name);
  const chest = (room: number): string => capitalised(roomOfType(world, room, 'chest').chest);
  switch (happening.type) {
    case 'opened':
      return tellOpening(world);
    case 'crossed': {
      const { name = '', description = '' } = regionOf(world, happening.room) ?? {};
      return [say(`This is ${name}. ${description}`.trim(), 'speech')];
    }
    case 'foundChest':
      return [say(`${chest(happening.room)} is shut. You can spend time on it, or skin.`)];
    case 'bashed':
      return [
        say(
          `${inTurn(BASHES, happening.room)} ${chest(happening.room)} gives way, and you lose ${BASH_HURTS} health.`,
        ),
      ];
    case 'guessed':
      return [say(`“${happening.guess}” is not it. The sun moves on a little.`, 'bad')];
    case 'sizedUp':
      return tellFoe(world, happening.room, happening.carried);
    case 'ambushed':
      return [
        say(
          `You get yours in first, for ${happening.damage}. ${who(happening.room)} has ${happening.left} left.`,
          'good',
        ),
      ];
    case 'briefed':
      return [say(HOW_TO_FIGHT)];
    case 'loomed':
      return [say(`${who(happening.room)} ${LOOMINGS[happening.beat]}.`, 'status')];
    case 'attacked':
      return tellAttack(world, happening);
    case 'answered': {
      const { room, tactic, damage, left, round } = happening;
      const { attacks = ['hits you'] } = challengeAt(world, room).creature;
      const blow = `${who(room)} ${inTurn(attacks, round - 1)}`;
      const cost = tactic === 'parry' ? `you parry all but ${damage}` : `${damage} damage`;
      return [say(`${blow}: ${cost}. You have ${left} left.`, 'bad')];
    }
    case 'forfeited': {
      const loss = `Your sword is no longer ${prizeAt(world, happening.prize).word}.`;
      return [say(`You come round ${TIME.faint} daylight later. ${loss}`, 'bad')];
    }
    case 'mended':
      return [say(`The sword does you good: you regain ${happening.healed} health.`, 'good')];
    case 'rested':
      return [
        say(
          `${inTurn(RESTS, happening.daylight)} You regain ${happening.healed} health. Daylight ${happening.daylight}.`,
          'good',
        ),
      ];
    case 'fetched':
      return [say(`You have ${listed(itemsAt(world, happening.room))}.`, 'good')];
    case 'offered': {
      const words = wordsAt(world, happening.room).map((word) => prizeAt(world, word).word);
      return [say(`You may have a word: ${listed(words, 'or')}.`)];
    }
    case 'chose': {
      const word = prizeAt(world, happening.word);
      return [
        ...optional(word.text),
        say(`Your sword is now ${word.word}: ${describeWord(word)}.`, 'good'),
      ];
    }
    case 'crowded':
      return [
        say(`The sword has room for ${counted(holdOf(world), 'word')}. You will have to eat one.`),
      ];
    case 'swallowed': {
      const { word, healed } = happening;
      const change = healed > 0 ? ` You regain ${healed} health.` : '';
      return [say(`You eat “${prizeAt(world, word).word}”. ${inTurn(MEALS, word)}${change}`)];
    }
    case 'dimmed': {
      const sign =
        happening.daylight > DUSK.late
          ? 'The shadows are getting ideas.'
          : 'The sun has its coat on.';
      return [say(`${sign} ${happening.daylight} daylight is left.`, 'bad')];
    }
    case 'benighted':
      return [
        say(
          'Night falls. Somebody comes out with a torch to say that your tea is in the dog. The expedition is over.',
          'bad',
        ),
      ];
    default:
      return undefined;
  }
}
