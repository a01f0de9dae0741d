import type { Score } from '../../../game/scoring';
import { counted, figure } from '../../../game/words';
import type { Text } from '../../../messages/text';
import { challengeOf } from '../content/challenge';
import type { BuiltIn, Par } from '../content/built-in';
import { builtIn } from '../content/scenarios';
import { BRIEFING } from './words/messages';
import { GENERATED, type Position, type RaidSetup } from './position';
import { rosterOf } from './roster';
import { totalHp } from './rules';
import type { Scenario } from '../content/scenario';

/** Lowest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** In a last stand, how far above par the boss may be left. */
const LEEWAY: Record<Medal, number> = { bronze: 100, silver: 40, gold: 0 };

/** The built-in raid that a game is of, unless its party or its bosses are other than that one's. */
export function builtInOf({ options, content }: RaidSetup): BuiltIn | undefined {
  if (options.scenario === GENERATED) return undefined;
  const named = builtIn(options.scenario);
  return challengeOf(content) === challengeOf(named.scenario()) ? named : undefined;
}

export function parOf(setup: RaidSetup): Par | undefined {
  return builtInOf(setup)?.par ?? setup.content.par;
}

/** A victory ranks by its turns and then the party's HP, and anything else by the bosses' HP. */
export function rankOf(
  { phase, turn, battle }: Position,
  content: Scenario,
): Score['rank'] | undefined {
  const { party, bosses } = rosterOf(content);
  if (phase === 'victory') return [1, -(turn + 1), totalHp(battle, party)];
  return phase === 'defeat' || phase === 'stalemate' ? [0, -totalHp(battle, bosses)] : undefined;
}

export function medalFor([isWon, first = 0, hp = 0]: Score['rank'], par: Par): Medal | undefined {
  if ('bossHp' in par) return MEDALS.findLast((medal) => -first <= par.bossHp + LEEWAY[medal]);
  if (!isWon) return undefined;
  if (-first > par.turns) return 'bronze';
  return -first < par.turns || hp >= par.hp ? 'gold' : 'silver';
}

export function medalOf(position: Position, setup: RaidSetup): Medal | undefined {
  const rank = rankOf(position, setup.content);
  const par = parOf(setup);
  return rank && par && medalFor(rank, par);
}

/** What a medal asks for: "Win in 4 turns". */
export function termsOf(medal: Medal, par: Par): Text {
  if ('bossHp' in par) return BRIEFING.bringDown({ hp: par.bossHp + LEEWAY[medal] });
  return { bronze: BRIEFING.win, silver: BRIEFING.winInPar(par), gold: BRIEFING.winUnhurt(par) }[
    medal
  ];
}

/** "4 turns", or "220 HP". */
export function parText(par: Par): string {
  return 'turns' in par ? counted(par.turns, 'turn') : `${figure(par.bossHp)} health`;
}
