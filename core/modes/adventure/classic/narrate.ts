import { say, sayIfAny, type Line } from '../../../game/story';
import { asTyped, joined, withFullStop, type Text } from '../../../messages/text';
import { challengeAt, prizeAt, roomOfType, type Challenge, type World } from '../content/world';
import { strengthOf, wound } from '../hero';
import { keyTo } from '../keys';
import { describeLoss, describePowers } from '../words/descriptions';
import { STORY } from '../words/messages';
import {
  asTheyStand,
  attackOf,
  describeCreatureLeft,
  describeHero,
  tellLaugh,
  tellLock,
  tellTitle,
  tellUsual,
} from '../words/narrate';
import { SAY } from './messages';
import type { AdventureSetup, Happening } from './position';
import { fullHealth } from './rules';

/** "3 to 8", after the hero's armour. */
export function describeBlows(
  world: World,
  { creature }: Challenge,
  carried: readonly number[],
): Text {
  const strength = strengthOf(world, carried);
  const least = wound(creature, 0, strength);
  const most = wound(creature, creature.extra, strength);
  return least === most ? String(least) : SAY.span({ least, most });
}

function linesOf(happening: Happening, world: World): Line<Text>[] {
  const { carried } = happening.at;
  switch (happening.type) {
    case 'opened':
      return [...tellTitle(world), say(SAY.howToPlay, 'status')];
    case 'carrying':
      return [say(describeHero(world, happening.at, fullHealth(world, carried)), 'status')];
    case 'lockedOut':
      return tellLock(world, happening.room, keyTo(world, happening.room));
    case 'foundChest':
      return [say(joined([STORY.shut(roomOfType(world, happening.room, 'chest')), SAY.tryFreely]))];
    case 'guessed':
      return [
        say(joined([STORY.wrong({ guess: asTyped(happening.guess) }), SAY.guessFreely]), 'bad'),
      ];
    case 'laughed':
      return tellLaugh(world, happening.room, SAY.trifle);
    case 'sizedUp': {
      const room = challengeAt(world, happening.room);
      const { name: who, health } = room.creature;
      const figures = SAY.sizedUp({ who, health, blows: describeBlows(world, room, carried) });
      return [say(joined([figures, withFullStop(describeLoss(world, room, carried))]), 'status')];
    }
    case 'struck':
      return [say(joined([STORY.hit(happening), describeCreatureLeft(world, happening)]), 'good')];
    case 'wounded': {
      const blow = STORY.wounded({
        ...happening,
        ...attackOf(world, happening.room, happening.round),
      });
      return [say(joined([blow, STORY.heroLeft(happening)]), 'bad')];
    }
    case 'gained': {
      const prize = prizeAt(world, happening.room);
      return [
        ...sayIfAny(prize.text),
        say(STORY.gained({ word: prize.word, powers: describePowers(prize) }), 'good'),
      ];
    }
    case 'forfeited': {
      const prize = prizeAt(world, happening.prize);
      return [say(SAY.forfeited({ word: prize.word, powers: describePowers(prize) }), 'bad')];
    }
    default:
      return tellUsual(happening, world);
  }
}

export function narrate(happening: Happening, { content: world }: AdventureSetup): Line<Text>[] {
  return asTheyStand(linesOf(happening, world), happening.at, world);
}
