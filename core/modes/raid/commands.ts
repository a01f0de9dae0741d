import type { Move, Offer, Parsed } from '../../game/mode';
import { folded } from '../../game/words';
import { memoize } from '../../memoize';
import { castOf, readScriptLine } from './cast';
import { splitFields } from './files/rows';
import { BEGIN, toMove, WITHDRAW } from './moves';
import type { Position, RaidSetup } from './position';
import { fighterAt, rosterOf, shortName, type Command, type Fighter, type Roster } from './roster';
import { isAlive, memberActs, type Action, type Battle, type Deed } from './rules';
import { VERBS, type Scenario, type Verb } from './scenario';

const VERB_LABELS: Record<Verb, string> = {
  attack: 'Attack',
  heal: 'Heal',
  defend: 'Defend against',
};

export function labelOf(action: Action, roster: Roster): string {
  if (action === 'pass') return 'Pass';
  const whom = action.whom === 'target' ? 'the target' : shortName(fighterAt(roster, action.whom));
  return `${VERB_LABELS[action.verb]} ${whom}`;
}

export function verbsOf({ bestVerb }: Fighter): Verb[] {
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

function foretell([deed, next]: readonly Deed[]): string {
  if (deed?.type === 'attack') return `${deed.amount} damage${next ? ', fatal' : ''}`;
  if (deed?.type === 'heal') return `restores ${deed.amount} HP`;
  return deed?.type === 'defend' ? 'taunts' : 'no mana';
}

export function offerOf(command: Command, { battle, actor }: Position, roster: Roster): Offer {
  return {
    move: toMove(command),
    label: labelOf(command, roster),
    detail: foretell(memberActs(battle, roster, actor, command).happened),
  };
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

export function offers(position: Position, { content }: RaidSetup): Offer[] {
  if (position.phase === 'briefing')
    return [{ move: BEGIN, label: 'Begin the battle', keys: ['Enter', 'y'] }];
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
  return { refusal: 'Answer yes to begin the battle, or no to withdraw.' };
}

export function parse(line: string, position: Position, { content }: RaidSetup): Parsed {
  if (position.phase === 'briefing') return parseAnswer(folded(line));
  if (position.phase !== 'choosing') return { refusal: 'The battle is over.' };
  const roster = rosterOf(content);
  const { name } = fighterAt(roster, position.actor);
  const example = exampleCommand(position, content);
  if (line.trim() === '') {
    const move = position.lastMoves[position.actor];
    return move ? { move } : { refusal: `${name} has no action to repeat yet. Try ${example}` };
  }
  const fields = splitFields(line, ';');
  if (fields.length !== 3) return { refusal: `Type name;verb;whom, such as ${example}` };
  const read = readScriptLine(fields, castOf(content), 'playerScript');
  if (typeof read === 'string') return { refusal: read };
  if (read.actor !== name) return { refusal: `It is ${name} who acts now, not ${read.actor}.` };
  const whom = roster.fighters.find((fighter) => fighter.name === read.whom)?.seat ?? 'target';
  return { move: toMove({ verb: read.verb, whom }) };
}
