import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import { BLOWS, keptByRunning, oddsOf, SIDES, type Action, type Blow } from './blows';
import type { Gauntlet } from './content';
import { listTrolls } from './line-up';
import { boutOf, heldOf, nightsAfter, owedOf, type GauntletSetup, type Position } from './position';
import { isOutOfReach, run } from './rules';

export type GauntletEvent = { type: 'strike'; blow: Blow } | { type: 'run' } | { type: 'goIn' };

export const ACTIONS: Record<Action, Offer> = {
  jab: { move: 'j', label: 'Jab', keys: ['j', '1'] },
  swing: { move: 's', label: 'Swing', keys: ['s', '2'] },
  parry: { move: 'p', label: 'Parry', keys: ['p', '3'] },
  run: { move: 'r', label: 'Run', keys: ['r', '4'] },
};
export const GO_IN: Offer = { move: 'g', label: 'Go back in', keys: ['g'] };

const ALL_ACTIONS = [...BLOWS, 'run'] as const;

export function actionOf(move: Move): Action | undefined {
  return ALL_ACTIONS.find((action) => ACTIONS[action].move === move);
}

export function toEvent(move: Move): GauntletEvent | undefined {
  if (move === GO_IN.move) return { type: 'goIn' };
  const action = actionOf(move);
  return action && (action === 'run' ? { type: 'run' } : { type: 'strike', blow: action });
}

function blowDetail(blow: Blow, position: Position, gauntlet: Gauntlet): string {
  const { fells, dies } = oddsOf(blow, boutOf(position, gauntlet), position.heroHealth);
  const felling =
    fells === SIDES ? 'Sure to fell' : fells > 0 ? `Fells ${fells} in ${SIDES}` : 'Cannot fell';
  if (dies === 0) return felling;
  return dies === SIDES ? 'Certain death' : `${felling}; you die ${dies} in ${SIDES}`;
}

function runDetail(position: Position, gauntlet: Gauntlet): string {
  const held = heldOf(position, gauntlet);
  const kept = keptByRunning(held, boutOf(position, gauntlet));
  const owed = owedOf(position, gauntlet) - kept;
  const banks = `Banks ${kept}${kept < held ? ` of ${held}` : ''}`;
  if (owed <= 0) return `${banks}, and wins`;
  if (isOutOfReach(run(position, gauntlet).position, gauntlet))
    return `${banks}, and loses: ${owed} short`;
  return `${banks}; ${owed} to go`;
}

export function offers(position: Position, { content }: GauntletSetup): Offer[] {
  if (position.phase === 'camp') {
    const isLast = nightsAfter(position, content) === 1;
    return [{ ...GO_IN, detail: isLast ? 'The last night' : `Night ${position.night + 2}` }];
  }
  if (position.phase !== 'facing') return [];
  return [
    ...BLOWS.map((blow) => ({ ...ACTIONS[blow], detail: blowDetail(blow, position, content) })),
    { ...ACTIONS.run, detail: runDetail(position, content) },
  ];
}

export function parse(line: string, position: Position, setup: GauntletSetup): Parsed {
  const word = folded(line);
  if (word === 'trolls') return { refusal: listTrolls(position, setup.content) };
  if (position.phase === 'camp') {
    return ['g', 'go', 'go in', 'go back in', 'y', 'yes'].includes(word)
      ? { move: GO_IN.move }
      : { refusal: 'The night is over. Type go to begin the next.' };
  }
  const action = ALL_ACTIONS.find((each) => word === each || ACTIONS[each].keys?.includes(word));
  return action
    ? { move: ACTIONS[action].move }
    : { refusal: 'Type jab, swing, parry or run, or trolls to see who is waiting.' };
}
