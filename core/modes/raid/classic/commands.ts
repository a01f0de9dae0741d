import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import { memoize } from '../../../memoize';
import { joined, type Text } from '../../../messages/text';
import { castOf, readScriptLine } from '../content/cast';
import { VERBS, type Scenario, type Verb } from '../content/scenario';
import { splitFields } from '../files/rows';
import { canBeTaunted } from './foresight';
import { BEGIN, toMove, WITHDRAW } from './moves';
import type { Position, RaidSetup } from './position';
import { fighterAt, rosterOf, shortName, type Command, type Fighter, type Roster } from './roster';
import { isAlive, memberActs, type Action, type Battle, type Deed } from './rules';
import { ACTIONS } from './words/messages';

export function labelOf(action: Action, roster: Roster): Text {
  if (action === 'pass') return ACTIONS.pass;
  const whom =
    action.whom === 'target' ? ACTIONS.theTarget : shortName(fighterAt(roster, action.whom));
  return ACTIONS.labels[action.verb]({ whom });
}

function verbsOf({ bestVerb }: Fighter): Verb[] {
  return [bestVerb, ...VERBS.filter((verb) => verb !== bestVerb)];
}

/** Heals are meant for the party, and the rest for bosses. */
export function isMeantFor(verb: Verb, { isBoss }: Fighter): boolean {
  return isBoss !== (verb === 'heal');
}

/** The living, with the side that the verb is meant for first. */
export function receiversOf(verb: Verb, battle: Battle, { bosses, party }: Roster): Fighter[] {
  const sides = verb === 'heal' ? [...party, ...bosses] : [...bosses, ...party];
  return sides.filter(({ seat }) => isAlive(battle, seat));
}

function foretell([deed, next]: readonly Deed[]): Text {
  if (deed?.type === 'attack') return joined([ACTIONS.damage(deed), next && ACTIONS.fatal], ', ');
  if (deed?.type === 'heal') return ACTIONS.restores(deed);
  return deed?.type === 'defend' ? ACTIONS.taunts : ACTIONS.noMana;
}

export function offerOf(
  command: Command,
  { battle, actor }: Position,
  roster: Roster,
): Offer<Text> {
  const { verb, whom } = command;
  const isIgnored = verb === 'defend' && whom !== 'target' && !canBeTaunted(whom, roster, battle);
  const detail = isIgnored
    ? ACTIONS.ignored
    : foretell(memberActs(battle, roster, actor, command).happened);
  return { move: toMove(command), label: labelOf(command, roster), detail };
}

/** Kept, since the screen asks many times whether a game is over, and there may be 600 actions. */
const actionsOffered = memoize((roster: Roster) =>
  memoize((position: Position) =>
    verbsOf(fighterAt(roster, position.actor)).flatMap((verb) =>
      receiversOf(verb, position.battle, roster).map(({ seat }) =>
        offerOf({ verb, whom: seat }, position, roster),
      ),
    ),
  ),
);

export function offers(position: Position, { content }: RaidSetup): Offer<Text>[] {
  if (position.phase === 'briefing')
    return [{ move: BEGIN, label: ACTIONS.begin, keys: ['Enter', 'y'] }];
  return position.phase === 'choosing' ? actionsOffered(rosterOf(content))(position) : [];
}

/** To taunt oneself changes nothing, and is the way to let a turn go by. */
export function waitOf({ actor }: Position): Move {
  return toMove({ verb: 'defend', whom: actor });
}

/** Something sensible for the acting member to type. */
export function exampleCommand({ actor, battle }: Position, scenario: Scenario): string {
  const roster = rosterOf(scenario);
  const { name, bestVerb } = fighterAt(roster, actor);
  return `${name};${bestVerb};${receiversOf(bestVerb, battle, roster)[0]?.name ?? 'target'}`;
}

function parseAnswer(answer: string): Parsed {
  if (['', 'y', 'yes', 'begin'].includes(answer)) return { move: BEGIN };
  if (['n', 'no'].includes(answer)) return { move: WITHDRAW };
  return { refusal: ACTIONS.yesOrNo };
}

export function parse(line: string, position: Position, { content }: RaidSetup): Parsed {
  if (position.phase === 'briefing') return parseAnswer(folded(line));
  if (position.phase !== 'choosing') return { refusal: ACTIONS.over };
  const roster = rosterOf(content);
  const { name } = fighterAt(roster, position.actor);
  const example = exampleCommand(position, content);
  if (line.trim() === '') {
    const move = position.lastMoves[position.actor];
    return move ? { move } : { refusal: ACTIONS.nothingToRepeat({ name, example }) };
  }
  const fields = splitFields(line, ';');
  if (fields.length !== 3) return { refusal: ACTIONS.howToType({ example }) };
  const read = readScriptLine(fields, castOf(content), 'playerScript');
  if (typeof read === 'string') return { refusal: read };
  if (read.actor !== name) return { refusal: ACTIONS.outOfTurn({ name, other: read.actor }) };
  const whom = roster.fighters.find((fighter) => fighter.name === read.whom)?.seat ?? 'target';
  return { move: toMove({ verb: read.verb, whom }) };
}
