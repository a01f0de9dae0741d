import { say, type Line } from '../../../game/story';
import type { Gauntlet } from './content';
import { figuresOf, habitOf } from './line-up';
import type { GauntletSetup, Happening } from './position';
import { characterOf, nameOf } from './trolls';

type Of<Type> = Extract<Happening, { type: Type }>;

const DUSKS = [
  'The sun goes down, and the hillside begins to clear its throat.',
  'There is a new sign at the cave mouth. It has your face on it, and a serving suggestion.',
  'The bats have started bringing friends to watch.',
  'Someone has put out a mat. It does not say WELCOME.',
];
const LAST_DUSK =
  'The Guild’s clerk has come to see you off, and is measuring your sword for resale.';

/** By the roll. */
const JABS = [
  'You poke whatever is nearest',
  'You prod, as one tests a cake',
  'You get in under the elbow',
  'You stab a knee, that being eye level',
  'You find a soft bit, to the surprise of you both',
  'You lunge exactly as in the diagram',
];
const SWINGS = [
  'You shut your eyes and connect with something',
  'You hit with the flat, and pretend that you meant to',
  'You swing from the heels, and chips fly',
  'You take a run-up, and it pays',
  'You put your back into it, and will hear from it tomorrow',
  'You land the blow that you will be describing for the rest of your life',
];
const MISSES = [
  'You swing, and gravely wound the air.',
  'You swing, go all the way round, and arrive back in time for the reply.',
  'You swing at where the troll has just finished being.',
];
const FUMBLES = [
  'You parry beautifully, a little to the left of the attack.',
  'You parry. It is a very small sword, when you see them together.',
  'You parry what you were shown, and not what you were sent.',
  'You parry a moment too soon, and have time to think about it.',
];

function opening({ target, nights }: Gauntlet): Line[] {
  const errand =
    nights.length === 1
      ? `The road runs through a hill, and the gatekeeper wants ${target} gold by dawn. He mentions that the trolls have some, and that he sells bandages.`
      : `You owe the Adventurers’ Guild ${target} gold in subscriptions, and have ${nights.length} nights to bank it. The hill is full of trolls, and trolls do not believe in banks.`;
  return [
    say(errand, 'scene'),
    say(
      'Pick a blow and roll its die. A troll left standing makes the attack that it has shown; a parry can turn that attack back. Wounds last all night. Run, and you bank what you hold, or half of it once a fight has begun. Die, and you lose it.',
    ),
  ];
}

function blowLine({ blow, roll, attack, face: { dealt }, troll }: Of<'struck'>): Line {
  if (blow !== 'parry') {
    if (dealt === 0) return say(MISSES[roll - 1] ?? 'You miss.');
    return say(
      `${(blow === 'jab' ? JABS : SWINGS)[roll - 1] ?? 'You hit'}: ${dealt} damage.`,
      'good',
    );
  }
  if (attack === 0) return say('You parry nothing at all, and it does not get past you.');
  if (dealt === 0) return say(FUMBLES[roll - 1] ?? 'Your parry fails.');
  const [name, { weapon }] = [nameOf(troll), characterOf(troll)];
  const turns = [
    `You parry, and ${name} finds out what it is like to be hit with ${weapon}`,
    `You parry, and return the attack to ${name} unopened`,
    `You duck behind your sword. There is a clang, and it is ${name} who says “ow”`,
  ];
  return say(`${turns[roll % turns.length] ?? 'You parry'}: ${dealt} damage.`, 'good');
}

function answerLines(
  { troll, blow, face, attack, isFelled }: Of<'answered'>,
  hero: number,
): Line[] {
  const { name, weapon, pause, habit } = characterOf(troll);
  const { wound, pricked, mended } = face;
  const harm = wound > hero ? 'all the health you have' : `${wound} health`;
  const hits = isFelled ? 'is not having that, and on the way down hits' : 'hits';
  const isDazed = habit.isDazedBySwings === true && blow === 'swing' && face.dealt > 0;
  return [
    pricked > 0 && say(`The thorns cost you ${pricked} health.`, 'bad'),
    wound > 0 && say(`${name} ${hits} you with ${weapon}: you lose ${harm}.`, 'bad'),
    mended > 0 && say(`${name} eats what came off, and heals ${mended}.`, 'bad'),
    !isFelled && attack === 0 && say(`${name} ${pause ?? 'does nothing'}.`),
    !isFelled && isDazed && say(`${name} is too busy ringing to attack.`),
  ].filter((line) => line !== false);
}

function lootLines({ troll, held, healed }: Of<'looted'>): Line[] {
  const total = held > troll.hoard ? `, and hold ${held}` : '';
  return [
    say(`${characterOf(troll).falls} You take ${troll.hoard} gold${total}.`, 'good'),
    ...(healed > 0
      ? [say(`You have some stew, and ask no questions: ${healed} health.`, 'good')]
      : []),
  ];
}

/** By the night. */
const FEES = [
  (gold: number) => `Its fee comes, by a miracle, to exactly ${gold} gold.`,
  (gold: number) => `There is no charge, but a donation of ${gold} gold has been made for you.`,
  (gold: number) => `You cannot take it with you, the priest explains, and keeps the ${gold} gold.`,
  (gold: number) => `It takes your ${gold} gold, and stamps your card. The tenth one is free.`,
];

function resurrection({ night, lost }: Of<'slain'>): string {
  const fee = lost > 0 ? FEES[night % FEES.length]?.(lost) : undefined;
  return `The temple raises you at dawn. ${fee ?? 'It goes through your pockets, and puts it down to charity.'}`;
}

function victory({ nights }: Gauntlet): Line {
  return nights.length === 1
    ? say('The gatekeeper bites every coin, and opens the gate. It was not locked.', 'good')
    : say('The Guild stamps your card. You are now entitled to the newsletter.', 'good');
}

function defeat({ owed, spareNights }: Of<'fellShort'>, { nights }: Gauntlet): Line {
  const hopeless = spareNights > 0 ? ', which is more than the trolls have left' : '';
  const upshot =
    nights.length === 1
      ? 'The gatekeeper points out the long way round.'
      : 'The Guild strikes you off. From now on, anything you slay is a hobby.';
  return say(`You are ${owed} gold short${hopeless}. ${upshot}`, 'bad');
}

export function narrate(happening: Happening, { content }: GauntletSetup): Line[] {
  const { nights, hero, target } = content;
  switch (happening.type) {
    case 'summoned':
      return opening(content);
    case 'nightFell': {
      const { night, owed } = happening;
      if (nights.length === 1) return [];
      const dusk = night === nights.length - 1 ? LAST_DUSK : (DUSKS[night] ?? '');
      return [
        say(`Night ${night + 1} of ${nights.length}: ${owed} to go`, 'heading'),
        say(dusk, 'scene'),
      ];
    }
    case 'met': {
      const { troll } = happening;
      return [
        say(characterOf(troll).enters, 'scene'),
        say(`${figuresOf(troll)}. ${habitOf(troll)}`, 'status'),
      ];
    }
    case 'struck':
      return [blowLine(happening)];
    case 'answered':
      return answerLines(happening, hero.health);
    case 'looted':
      return lootLines(happening);
    case 'ran': {
      const { troll, dropped } = happening;
      const { habit, isLeft } = characterOf(troll);
      const cost = habit.taxesFlight
        ? `paying ${dropped} gold in duty`
        : `spilling ${dropped} gold`;
      return [say(`You run${dropped > 0 ? `, ${cost}` : ''}. ${isLeft}`)];
    }
    case 'emptied':
      return [say('There are no more trolls. You walk out, for the novelty of it.', 'good')];
    case 'banked': {
      const { gold, bank } = happening;
      return gold === 0
        ? [say('You bank nothing. The clerk writes it down.')]
        : [say(`You bank ${gold} gold, and have ${bank} of ${target}.`, 'good')];
    }
    case 'slain':
      return [say(characterOf(happening.troll).kills, 'bad'), say(resurrection(happening), 'bad')];
    case 'paid':
      return [victory(content)];
    case 'fellShort':
      return [defeat(happening, content)];
  }
}
