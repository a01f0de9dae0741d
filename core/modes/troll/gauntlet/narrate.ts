import { say, sayIfAny, type Line } from '../../../game/story';
import { inTurn, joined, type Text } from '../../../messages/text';
import { chiefOf } from './content';
import { FATAL } from './habits';
import { figuresOf, habitOf } from './line-up';
import { SAY } from './messages';
import type { GauntletSetup, Happening } from './position';
import { characterOf, nameOf } from './trolls';
import { wareOf } from './wares';

type Of<Type> = Extract<Happening, { type: Type }>;

function blowLine({
  blow,
  roll,
  attack,
  face: { dealt, isMiss },
  troll,
}: Of<'struck'>): Line<Text> {
  const hit = (words: Text): Line<Text> => say(SAY.hit({ blow: words, damage: dealt }), 'good');
  const missed = (lines: readonly Text[]): Line<Text> =>
    say(joined([inTurn(lines, roll - 1), ...(dealt > 0 ? [SAY.grazed({ damage: dealt })] : [])]));
  if (blow !== 'parry') {
    if (isMiss) return missed(SAY.misses);
    return hit(inTurn(blow === 'jab' ? SAY.jabs : SAY.swings, roll - 1));
  }
  if (attack === 0) return say(SAY.idleParry);
  if (isMiss) return missed(SAY.fumbles);
  const values = { name: nameOf(troll), weapon: characterOf(troll).weapon };
  return hit(
    inTurn(
      SAY.parries.map((parry) => parry(values)),
      roll,
    ),
  );
}

function answerLines({ troll, blow, face, attack, isFelled }: Of<'answered'>): Line<Text>[] {
  const { name, weapon, pause = SAY.nothing, habit } = characterOf(troll);
  const { wound, pricked, mended } = face;
  const harm = wound >= FATAL ? SAY.allHealth : SAY.health({ health: wound });
  const isStopped = !isFelled && blow !== 'parry' && attack > 0 && wound === 0;
  return [
    pricked > 0 && say(SAY.pricked({ health: pricked }), 'bad'),
    wound > 0 && say((isFelled ? SAY.spited : SAY.wounded)({ name, weapon, harm }), 'bad'),
    mended > 0 && say(SAY.mended({ name, health: mended }), 'bad'),
    !isFelled && attack === 0 && say(SAY.paused({ name, pause })),
    isStopped && say((habit.isDazedBySwings ? SAY.dazed : SAY.stopped)({ name })),
  ].filter((line) => line !== false);
}

function lootLine({ troll, gold, held }: Of<'looted'>): Line<Text> {
  const loot = held > gold ? SAY.lootedMore({ gold, held }) : SAY.looted({ gold });
  return say(joined([characterOf(troll).falls, loot]), 'good');
}

export function narrate(happening: Happening, { content }: GauntletSetup): Line<Text>[] {
  const { target } = content;
  const chief = chiefOf(content);
  const nights = content.nights.length;
  const isToll = nights === 1;
  switch (happening.type) {
    case 'summoned': {
      const errand = isToll ? SAY.toll({ gold: target }) : SAY.debt({ gold: target, nights });
      return [
        say(chief ? joined([errand, SAY.chiefWaits({ name: nameOf(chief) })]) : errand, 'scene'),
        say(SAY.rules, 'status'),
      ];
    }
    case 'nightFell': {
      const { night, owed } = happening;
      if (isToll) return [];
      return [
        say(
          owed > 0
            ? SAY.night({ night: night + 1, nights, owed })
            : SAY.nightOfProfit({ night: night + 1, nights }),
          'heading',
        ),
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
      return answerLines(happening);
    case 'looted':
      return [lootLine(happening)];
    case 'healed':
      return [
        say(
          (characterOf(happening.troll).habit.stew ? SAY.stew : SAY.ate)({
            health: happening.health,
          }),
          'good',
        ),
      ];
    case 'debtPaid':
      return [say(SAY.debtCleared({ name: nameOf(happening.chief) }), 'good')];
    case 'pedlarCalled':
      return [say(inTurn(SAY.pedlars, happening.night), 'scene')];
    case 'bought': {
      const { name: ware, patter } = wareOf(happening.lot.id);
      return [say(SAY.bought({ ware, gold: happening.lot.price, patter }))];
    }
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
      const { troll, night, lost: gold, kept } = happening;
      const fee =
        gold > 0
          ? inTurn(
              SAY.fees.map((each) => each({ gold })),
              night,
            )
          : SAY.noFee;
      return [
        say(characterOf(troll).kills, 'bad'),
        say(joined([SAY.raised, fee]), 'bad'),
        ...sayIfAny(kept > 0 && SAY.insured({ gold: kept }), 'good'),
      ];
    }
    case 'paid':
      if (happening.isCrowned) return [say(SAY.crowned, 'good')];
      return [say(isToll ? SAY.tollPaid : SAY.debtPaid, 'good')];
    case 'fellShort': {
      const short = happening.spareNights > 0 ? SAY.hopelesslyShort : SAY.short;
      const upshot = isToll ? SAY.tollUnpaid : SAY.debtUnpaid;
      return [say(joined([short({ gold: happening.owed }), upshot]), 'bad')];
    }
  }
}
