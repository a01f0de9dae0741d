import { say, sayIfAny, type Line } from '../../../../game/story';
import {
  asTyped,
  inTurn,
  joined,
  listOf,
  withFullStop,
  type Text,
} from '../../../../messages/text';
import {
  challengeAt,
  prizeAt,
  roomOfType,
  wordsAt,
  type RoomOf,
  type World,
} from '../../content/world';
import { goalsOf, itemsAt, wantsOf } from '../../goal';
import { describeWants } from '../../words/descriptions';
import { STORY } from '../../words/messages';
import {
  asTheyStand,
  attackOf,
  creatureAt,
  describeCreatureLeft,
  describeHero,
  tellLaugh,
  tellLock,
  tellTitle,
  tellUsual,
} from '../../words/narrate';
import type { Attack, ExpeditionSetup, Happening } from '../position';
import { DUSK, regionOf } from '../rules';
import { fullHealth, holdOf } from '../sword';
import { HEALS, TIME, USUAL_RHYTHM } from '../terms';
import { describeFall, describeKey, describeWord, notesOn } from './descriptions';
import { CREATURES, TALE } from './messages';

function tellOpening(world: World): Line<Text>[] {
  const aims = goalsOf(world).map(({ goal }, nth) => {
    const wants = describeWants(world, wantsOf(world, goal, []));
    const reach = (nth > 0 ? TALE.orReach : TALE.reach)({ place: goal.name });
    return withFullStop(joined([reach, wants && TALE.withWants({ wants })]));
  });
  const rules = TALE.howToPlay({
    daylight: world.daylight ?? 0,
    step: TIME.step,
    holds: holdOf(world),
  });
  return [...tellTitle(world), say(joined(aims), 'good'), say(rules, 'status')];
}

function tellFoe(world: World, room: number, carried: readonly number[]): Line<Text> {
  const challenge = challengeAt(world, room);
  const { name: who, health, rhythm: beats = USUAL_RHYTHM } = challenge.creature;
  const rhythm = joined(
    beats.map((beat) => CREATURES.beats[beat]),
    ', ',
  );
  const traits = notesOn(world, carried, challenge.creature).map(({ name, meaning }) =>
    joined([name, meaning], ': '),
  );
  const remarks = [...traits, describeFall(world, challenge, carried)].map(withFullStop);
  return say(joined([TALE.sizedUp({ who, health, rhythm }), ...remarks]), 'status');
}

function tellAttack(world: World, attack: Attack): Line<Text>[] {
  if (attack.damage === 0) return [];
  const { tactic, poison, word } = attack;
  const damage = attack.damage - poison;
  const deeds = {
    fight: STORY.hit({ damage }),
    charge: TALE.charged({ damage }),
    parry: damage > 0 && TALE.riposted({ damage }),
    throw: word !== undefined && TALE.threw({ word: prizeAt(world, word).word, damage }),
  };
  return [
    say(
      joined([
        deeds[tactic],
        poison > 0 && TALE.poisoned({ poison }),
        describeCreatureLeft(world, attack),
      ]),
      'good',
    ),
  ];
}

function linesOf(happening: Happening, world: World): Line<Text>[] {
  const { carried, daylight } = happening.at;
  const chestAt = (room: number): RoomOf<'chest'> => roomOfType(world, room, 'chest');
  switch (happening.type) {
    case 'opened':
      return tellOpening(world);
    case 'carrying': {
      const hero = describeHero(world, happening.at, fullHealth(world, carried));
      return [say(joined([hero, TALE.daylight({ daylight })]), 'status')];
    }
    case 'crossed': {
      const { name = '', description } = regionOf(world, happening.room) ?? {};
      return [say(joined([TALE.region({ region: name }), description]), 'speech')];
    }
    case 'lockedOut':
      return tellLock(world, happening.room, describeKey(world, happening.room));
    case 'foundChest':
      return [say(joined([STORY.shut(chestAt(happening.room)), TALE.timeOrSkin]))];
    case 'bashed': {
      const { room, damage } = happening;
      return [
        say(
          joined([inTurn(TALE.bashes, room), TALE.bashed({ chest: chestAt(room).chest, damage })]),
        ),
      ];
    }
    case 'guessed':
      return [
        say(joined([STORY.wrong({ guess: asTyped(happening.guess) }), TALE.sunMovesOn]), 'bad'),
      ];
    case 'laughed':
      return tellLaugh(world, happening.room, TALE.trifle({ amount: HEALS.trifle }));
    case 'sizedUp':
      return [tellFoe(world, happening.room, carried)];
    case 'ambushed':
      return [
        say(
          joined([
            TALE.ambushed(happening),
            describeCreatureLeft(world, { ...happening, clings: false }),
          ]),
          'good',
        ),
      ];
    case 'briefed':
      return [say(TALE.howToFight, 'status')];
    case 'loomed':
      return [say(TALE.looms[happening.beat](creatureAt(world, happening.room)), 'status')];
    case 'attacked':
      return tellAttack(world, happening);
    case 'answered': {
      const blow = happening.tactic === 'parry' ? TALE.parried : STORY.wounded;
      const attack = attackOf(world, happening.room, happening.round);
      return [say(joined([blow({ ...happening, ...attack }), STORY.heroLeft(happening)]), 'bad')];
    }
    case 'forfeited':
      return [
        say(
          TALE.forfeited({ daylight: TIME.faint, word: prizeAt(world, happening.prize).word }),
          'bad',
        ),
      ];
    case 'mended':
      return [say(TALE.mended(happening), 'good')];
    case 'rested':
      return [
        say(
          joined([
            inTurn(TALE.rests, daylight),
            STORY.regained({ health: happening.healed }),
            TALE.daylight({ daylight }),
          ]),
          'good',
        ),
      ];
    case 'fetched':
      return [say(STORY.found({ things: listOf(itemsAt(world, happening.room)) }), 'good')];
    case 'offered': {
      const words = wordsAt(world, happening.room).map((word) => prizeAt(world, word).word);
      return [say(TALE.offered({ words: listOf(words, 'or') }))];
    }
    case 'chose': {
      const prize = prizeAt(world, happening.word);
      return [
        ...sayIfAny(prize.text),
        say(STORY.gained({ word: prize.word, powers: describeWord(prize) }), 'good'),
      ];
    }
    case 'crowded':
      return [say(TALE.crowded({ holds: holdOf(world) }))];
    case 'swallowed': {
      const { word, healed: health } = happening;
      return [
        say(
          joined([
            TALE.swallowed(prizeAt(world, word)),
            inTurn(TALE.meals, word),
            health > 0 && STORY.regained({ health }),
          ]),
        ),
      ];
    }
    case 'dimmed':
      return [
        say(
          joined([
            happening.daylight > DUSK.late ? TALE.dusk : TALE.lateDusk,
            TALE.daylightLeft(happening),
          ]),
          'bad',
        ),
      ];
    case 'benighted':
      return [say(daylight > 0 ? TALE.tooLate({ daylight }) : TALE.benighted, 'bad')];
    default:
      return tellUsual(happening, world);
  }
}

export function narrate(happening: Happening, { content: world }: ExpeditionSetup): Line<Text>[] {
  return asTheyStand(linesOf(happening, world), happening.at, world);
}
