import Hourglass from '~icons/game-icons/hourglass';
import type { Move } from '../../../../core/game/setup';
import { capital, joined, type Text } from '../../../../core/messages/text';
import { worded } from '../../../../core/messages/wording';
import { offerOf, waitOf } from '../../../../core/modes/raid/classic/commands';
import { canBeTaunted } from '../../../../core/modes/raid/classic/foresight';
import { toMove } from '../../../../core/modes/raid/classic/moves';
import {
  fighterAt,
  rosterOf,
  shortName,
  type Command,
  type Fighter,
} from '../../../../core/modes/raid/classic/roster';
import { HEAL_COST, isAlive } from '../../../../core/modes/raid/classic/rules';
import { ACTIONS, SCREEN } from '../../../../core/modes/raid/classic/words/messages';
import type { Verb } from '../../../../core/modes/raid/content/scenario';
import type { ActionCard } from '../../../table/hand/card';
import { VERB_ICONS } from '../portraits';
import { obstacleTo, receiversIn, type Aim, type RaidGame } from './aim';

/** The only one who could be given this verb, where there is no choice. */
export function soleAction(verb: Verb, game: RaidGame, aim: Aim): Command | undefined {
  const [only, other] = receiversIn(game, { verb, takesBothSides: aim.takesBothSides });
  return only && !other && !obstacleTo(verb, game) ? { verb, whom: only.seat } : undefined;
}

function termsOfVerb(verb: Verb, member: Fighter): Text {
  if (verb === 'attack') return SCREEN.strike({ amount: member.attack });
  return verb === 'heal'
    ? SCREEN.healPrice({ amount: member.heal, cost: HEAL_COST })
    : SCREEN.drawBlows({ name: shortName(member) });
}

function whatFollows(verb: Verb, sole: Command | undefined): Text | false {
  if (!sole) return verb === 'heal' ? SCREEN.pickFriend : SCREEN.pickFoe;
  return verb === 'attack' && SCREEN.thenNumber;
}

/** The same four for everyone. A key only ever chooses a verb; a press plays it, if it has but one receiver. */
export function orderCards(game: RaidGame, aim: Aim, play: (move: Move) => void): ActionCard[] {
  const { position, setup } = game;
  const roster = rosterOf(setup.content);
  const member = fighterAt(roster, position.actor);
  const verbs = (['attack', 'defend', 'heal'] as const).map((verb): ActionCard => {
    const sole = soleAction(verb, game, aim);
    const obstacle = aim.takesBothSides ? undefined : obstacleTo(verb, game);
    const isIdle =
      verb === 'defend' &&
      !roster.bosses.some(
        ({ seat }) => isAlive(position.battle, seat) && canBeTaunted(seat, roster, position.battle),
      );
    const terms = isIdle
      ? ACTIONS.ignored
      : sole && verb === 'attack'
        ? offerOf(sole, position, roster).detail
        : termsOfVerb(verb, member);
    return {
      move: verb,
      label: worded(capital(ACTIONS.verbs[verb]), setup),
      detail: worded(joined([terms, whatFollows(verb, sole)], '. '), setup),
      keys: [verb.charAt(0)],
      icon: VERB_ICONS[verb],
      isChosen: verb === aim.verb,
      shut: obstacle && worded(obstacle, setup),
      press: (by) => (sole && by === 'pointer' ? play(toMove(sole)) : aim.change({ verb })),
      standsFor: (move) => move !== waitOf(position) && move.startsWith(verb.charAt(0)),
    };
  });
  const wait = {
    move: waitOf(position),
    label: worded(SCREEN.wait, setup),
    detail: worded(SCREEN.doNothing, setup),
    keys: ['w'],
    icon: Hourglass,
  };
  return [...verbs, wait];
}
