// The telling that every ruleset shares.
import { say, sayIfAny, type Line } from '../../../game/story';
import { inTurn, joined, listOf, withOwnText, type Text } from '../../../messages/text';
import { asItStands } from '../content/placeholders';
import {
  challengeAt,
  roomAt,
  roomOfType,
  type Creature,
  type RoomOf,
  type World,
} from '../content/world';
import { strengthOf } from '../hero';
import { keysFrom } from '../keys';
import { roomNamed } from '../map';
import type { Note, Position, Usual } from '../position';
import { givesTrifle } from '../rules';
import { describeWants, swordName } from './descriptions';
import { STORY } from './messages';

export function creatureAt(world: World, room: number): { who: string } {
  return { who: challengeAt(world, room).creature.name };
}

export function tellTitle({ title, intro }: World): Line<Text>[] {
  return [say(title, 'heading'), ...sayIfAny(intro, 'scene')];
}

export function describeHero(world: World, { carried, health }: Position, full: number): Text {
  const carrying = carried.length > 0 ? STORY.carrying : STORY.carryingPlain;
  const { damage } = strengthOf(world, carried);
  return joined([
    carrying({ sword: swordName(world, carried), damage }),
    STORY.health({ health, full }),
  ]);
}

export function tellLock(world: World, room: number, key: Text): Line<Text>[] {
  return [
    ...sayIfAny(roomAt(world, room).lock?.shut, 'speech'),
    say(STORY.lockedOut({ key }), 'bad'),
  ];
}

/** `trifle` is said where that is the joker's gift. */
export function tellLaugh(world: World, room: number, trifle: Text): Line<Text>[] {
  const joker = roomOfType(world, room, 'joker');
  const pleasure = say(joker.pleased ?? STORY.laughed(creatureAt(world, room)));
  if (givesTrifle(joker)) return [pleasure, say(trifle, 'good')];
  const revealed = joker.reveals === undefined ? undefined : roomNamed(world, joker.reveals);
  return [
    pleasure,
    ...sayIfAny(joker.hint, 'speech'),
    ...sayIfAny(
      revealed !== undefined && STORY.marked({ place: roomAt(world, revealed).name }),
      'good',
    ),
  ];
}

/** How a creature stands after the hero's blow. */
export function describeCreatureLeft(
  world: World,
  { room, left, clings }: { room: number; left: number; clings: boolean },
): Text {
  const { who } = creatureAt(world, room);
  return clings ? STORY.clings({ who }) : STORY.creatureLeft({ who, left });
}

/** The creature's name, and the next of its attacks. */
export function attackOf(world: World, room: number, round: number): { who: string; attack: Text } {
  const { name, attacks = [STORY.hitsYou] } = challengeAt(world, room).creature;
  return { who: name, attack: inTurn(attacks, round - 1) };
}

function tellNote(world: World, type: Note, room: number): Line<Text>[] {
  const joker = (): RoomOf<'joker'> => roomOfType(world, room, 'joker');
  const creature = (): Creature => challengeAt(world, room).creature;
  const who = (): { who: string } => creatureAt(world, room);
  switch (type) {
    case 'sentBack':
      return [say(STORY.sentBack({ place: roomAt(world, room).name }), 'heading')];
    case 'foundKey':
      return [say(STORY.found({ things: listOf(keysFrom(world, [room])) }), 'good')];
    case 'unlocked':
      return [say(STORY.unlocked(roomOfType(world, room, 'chest')), 'good')];
    case 'asked':
      return [say(roomOfType(world, room, 'puzzle').question, 'speech')];
    case 'solved':
      return [say(STORY.solved, 'good')];
    case 'heardJoke':
      return [say(joker().joke, 'speech'), say(STORY.heardJoke(who()))];
    case 'insulted':
      return [say(joker().insult ?? STORY.insulted)];
    case 'challenged':
      return [say(STORY.challenged(who()), 'bad')];
    case 'abandoned':
      return [say(STORY.abandoned(who()))];
    case 'overcame':
      return [say(creature().loses ?? STORY.overcame(who()), 'good')];
    case 'failed':
      return [say(creature().wins ?? STORY.failed(who()), 'bad')];
    case 'arrived':
      return [
        ...sayIfAny(roomOfType(world, room, 'goal').ending, 'scene'),
        say(STORY.arrived, 'good'),
      ];
    case 'died':
    case 'stranded':
      return [say(STORY[type], 'bad')];
  }
}

export function tellUsual(happening: Usual, world: World): Line<Text>[] {
  switch (happening.type) {
    case 'passed':
      return [
        say(
          STORY.passed({ places: listOf(happening.rooms.map((room) => roomAt(world, room).name)) }),
        ),
      ];
    case 'entered': {
      const { name, description } = roomAt(world, happening.room);
      return [
        say(name, 'heading'),
        ...sayIfAny(happening.isNew && description, 'scene'),
        ...sayIfAny(happening.isDone && STORY.nothingMore),
      ];
    }
    case 'turnedAway':
      return [
        ...sayIfAny(roomOfType(world, happening.room, 'goal').shut, 'speech'),
        say(STORY.turnedAway({ wants: describeWants(world, happening.wants) }), 'bad'),
      ];
    case 'stuck':
      return [say(inTurn(STORY.failedTries, happening.steps))];
    case 'ate':
      return [
        say(
          joined([
            inTurn(STORY.trifles, happening.steps),
            STORY.regained({ health: happening.healed }),
          ]),
          'good',
        ),
      ];
    default:
      return tellNote(world, happening.type, happening.room);
  }
}

/** Fills in the figures and conditions in the author's own texts. */
export function asTheyStand(
  lines: readonly Line<Text>[],
  at: Position,
  world: World,
): Line<Text>[] {
  return lines.map(({ text, tone }) =>
    say(
      withOwnText(text, (own) => asItStands(own, at, world)),
      tone,
    ),
  );
}
