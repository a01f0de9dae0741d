import { say, sayIfAny, type Line } from '../../../game/story';
import { inTurn, joined, type Text } from '../../../messages/text';
import { figuresOf, habitOf } from './line-up';
import { SAY } from './messages';
import type { GauntletSetup, Happening } from './position';
import { characterOf, nameOf } from './trolls';

type Of<Type> = Extract<Happening, { type: Type }>;

function blowLine({ blow, roll, attack, face: { dealt }, troll }: Of<'struck'>): Line<Text> {
  const hit = (words: Text): Line<Text> => say(SAY.hit({ blow: words, damage: dealt }), 'good');
  if (blow !== 'parry') {
    if (dealt === 0) return say(inTurn(SAY.misses, roll - 1));
    return hit(inTurn(blow === 'jab' ? SAY.jabs : SAY.swings, roll - 1));
  }
  if (attack === 0) return say(SAY.idleParry);
  if (dealt === 0) return say(inTurn(SAY.fumbles, roll - 1));
  const values = { name: nameOf(troll), weapon: characterOf(troll).weapon };
  return hit(
    inTurn(
      SAY.parries.map((parry) => parry(values)),
      roll,
    ),
  );
}

function answerLines(
  { troll, blow, face, attack, isFelled }: Of<'answered'>,
  fullHealth: number,
): Line<Text>[] {
  const { name, weapon, pause = SAY.nothing, habit } = characterOf(troll);
  const { wound, pricked, mended } = face;
  const harm = wound > fullHealth ? SAY.allHealth : SAY.health({ health: wound });
  const isDazed = habit.isDazedBySwings === true && blow === 'swing' && face.dealt > 0;
  return [
    pricked > 0 && say(SAY.pricked({ health: pricked }), 'bad'),
    wound > 0 && say((isFelled ? SAY.spited : SAY.wounded)({ name, weapon, harm }), 'bad'),
    mended > 0 && say(SAY.mended({ name, health: mended }), 'bad'),
    !isFelled && attack === 0 && say(SAY.paused({ name, pause })),
    !isFelled && isDazed && say(SAY.dazed({ name })),
  ].filter((line) => line !== false);
}

function lootLines({ troll, held, healed }: Of<'looted'>): Line<Text>[] {
  const gold = troll.hoard;
  const loot = held > gold ? SAY.lootedMore({ gold, held }) : SAY.looted({ gold });
  return [
    say(joined([characterOf(troll).falls, loot]), 'good'),
    ...sayIfAny(healed > 0 && SAY.stew({ health: healed }), 'good'),
  ];
}

export function narrate(happening: Happening, { content }: GauntletSetup): Line<Text>[] {
  const { hero, target } = content;
  const nights = content.nights.length;
  const isToll = nights === 1;
  switch (happening.type) {
    case 'summoned': {
      const errand = isToll ? SAY.toll({ gold: target }) : SAY.debt({ gold: target, nights });
      return [say(errand, 'scene'), say(SAY.rules, 'status')];
    }
    case 'nightFell': {
      const { night, owed } = happening;
      if (isToll) return [];
      return [
        say(SAY.night({ night: night + 1, nights, owed }), 'heading'),
        say(night === nights - 1 ? SAY.lastDusk : inTurn(SAY.dusks, night), 'scene'),
      ];
    }
    case 'met': {
      const { troll } = happening;
      return [
        say(characterOf(troll).enters, 'scene'),
        say(SAY.met({ figures: figuresOf(troll), habit: habitOf(troll) }), 'status'),
      ];
    }
    case 'struck':
      return [blowLine(happening)];
    case 'answered':
      return answerLines(happening, hero.health);
    case 'looted':
      return lootLines(happening);
    case 'ran': {
      const { troll, dropped: gold } = happening;
      const { habit, isLeft } = characterOf(troll);
      const withLoss = habit.taxesFlight ? SAY.ranTaxed : SAY.ranSpilling;
      return [say(joined([gold > 0 ? withLoss({ gold }) : SAY.ran, isLeft]))];
    }
    case 'emptied':
      return [say(SAY.emptied, 'good')];
    case 'banked': {
      const { gold, bank } = happening;
      return [gold > 0 ? say(SAY.banked({ gold, bank, target }), 'good') : say(SAY.bankedNothing)];
    }
    case 'slain': {
      const { troll, night, lost: gold } = happening;
      const fee =
        gold > 0
          ? inTurn(
              SAY.fees.map((each) => each({ gold })),
              night,
            )
          : SAY.noFee;
      return [say(characterOf(troll).kills, 'bad'), say(joined([SAY.raised, fee]), 'bad')];
    }
    case 'paid':
      return [say(isToll ? SAY.tollPaid : SAY.debtPaid, 'good')];
    case 'fellShort': {
      const short = happening.spareNights > 0 ? SAY.hopelesslyShort : SAY.short;
      const upshot = isToll ? SAY.tollUnpaid : SAY.debtUnpaid;
      return [say(joined([short({ gold: happening.owed }), upshot]), 'bad')];
    }
  }
}
