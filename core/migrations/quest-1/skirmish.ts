// A raid stop as rules version 1 of the quest made it.

import { sum } from 'es-toolkit';
import { seedRandom, takeDice } from '../../game/random';
import type { Move } from '../../game/setup';
import { BEGIN, toMove } from '../../modes/raid/classic/moves';
import { TURN_LIMIT } from '../../modes/raid/classic/rules';
import { hits, raidOf } from '../../modes/raid/content/build';
import type { Member, MemberClass, Scenario } from '../../modes/raid/content/scenario';
import { openingOf } from '../../modes/raid/search/fastest';
import { endBy, obvious } from '../../modes/raid/search/plain-play';
import { isVictory } from '../../modes/raid/search/rating';
import { provePar } from '../../modes/raid/search/solution';
import {
  fightersOf,
  rollDraft,
  withLastStraw,
  withPar,
  type Company,
  type Draft,
  type Proved,
  type Shape,
} from '../../modes/raid/generator/devise';

type Danger = 1 | 2 | 3 | 4 | 5;

const DANGERS: Record<Danger, Shape & { readonly ferocity: number }> = {
  1: { foes: 1, turns: 3, mostFallen: 0, ferocity: 0.5 },
  2: { foes: 2, turns: 4, mostFallen: 0, ferocity: 0.75 },
  3: { foes: 2, turns: 4, mostFallen: 0, ferocity: 1 },
  4: { foes: 2, turns: 5, mostFallen: 0, ferocity: 1.25 },
  5: { foes: 3, turns: 5, mostFallen: 1, ferocity: 1.5 },
};

/** Above danger 1, the first rolls are made fiercer by these steps until they take some thought. */
const GOADS = [1, 1.25, 1.5, 1.8, 2.2];
const GOADED_ROLLS = 20;
/** After those, each roll that cannot be proved is followed by another, this much milder. */
const RELENTING = 0.96;
const MOST_ROLLS = 40;
const WORK_OF_A_ROLL = 600_000;
const WORK_IN_ALL = 3_500_000;

function isWonWithoutThought(scenario: Scenario): boolean {
  const { field, state } = openingOf(scenario);
  return isVictory(endBy(field.arena, state, obvious(field.arena, true), TURN_LIMIT) ?? 0);
}

function goaded(draft: Draft, ferocity: number): Scenario | undefined {
  return GOADS.map((goad) => draft(ferocity * goad)).find((each) => !isWonWithoutThought(each));
}

/** For a party that no roll suits: one boss who needs every blow, and can kill nobody in the time. */
function sparring(company: Company, turns: number): Proved {
  const party = fightersOf(company);
  const power = Math.floor((Math.min(...party.map(({ startHp }) => startHp)) - 1) / turns);
  const hp = turns * sum(party.map(({ attack }) => attack));
  const name = 'The Straw Scarecrow';
  const scenario = raidOf({
    title: 'The Stubble Field',
    story: [
      'A scarecrow has climbed down from its pole, and is trying to remember what comes next.',
    ],
    ...company,
    foes: [withLastStraw({ name, hp, habits: [hits('target', power)] }, party, turns)],
  });
  const harm = turns * Math.max(0, power - (party[0]?.defense ?? 0));
  const par = { turns, hp: sum(party.map(({ startHp }) => startHp)) - harm };
  const blows = Array<Move>(turns * party.length).fill(toMove({ verb: 'attack', whom: 0 }));
  // The last turn ends with the last member who can attack.
  const spare = party.length - 1 - party.findLastIndex(({ attack }) => attack > 0);
  return { scenario: { ...scenario, par }, solution: [BEGIN, ...blows.slice(spare)] };
}

/**
 * A battle of three to five turns for this party, with its par and a way to make it. The bosses are
 * fitted to the party, so a stronger party meets stronger ones.
 */
export function oldSkirmish(
  seed: string,
  danger: Danger,
  party: readonly Member[],
  classes: readonly MemberClass[] = [],
): Proved {
  const company = { party: [...party], classes: [...classes] };
  const { ferocity, ...wanted } = DANGERS[danger];
  // A large party's battles can have too many lines to prove, and then a smaller one is tried.
  const smaller = { ...wanted, foes: Math.min(wanted.foes, 2), turns: Math.min(wanted.turns, 4) };
  const dice = takeDice(seedRandom(`skirmish ${danger} ${seed}`));
  let work = 0;
  const prove = (scenario: Scenario | undefined, shape: Shape): Proved | undefined => {
    const budget = { left: WORK_OF_A_ROLL };
    const proved = scenario && withPar(scenario, shape, budget, provePar);
    work += WORK_OF_A_ROLL - budget.left;
    return proved;
  };
  for (let roll = 0; danger > 1 && roll < GOADED_ROLLS && work < WORK_IN_ALL / 3; roll++) {
    const proved = prove(goaded(rollDraft(dice, company, wanted), ferocity), wanted);
    if (proved) return proved;
  }
  for (let roll = 0; roll < MOST_ROLLS && work < WORK_IN_ALL; roll++) {
    const shape = work < WORK_IN_ALL / 2 ? wanted : smaller;
    const proved = prove(rollDraft(dice, company, shape)(ferocity * RELENTING ** roll), shape);
    if (proved) return proved;
  }
  return sparring(company, wanted.turns);
}
