import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import { present } from '../../../present';
import { BLOWS, keptByRunning, oddsOf, SIDES, type Action, type Blow } from './blows';
import type { Gauntlet, Lot } from './content';
import { listTrolls } from './line-up';
import {
  boutOf,
  heldOf,
  nightsAfter,
  owedOf,
  trayAfter,
  type GauntletSetup,
  type Position,
} from './position';
import { buy, canBuy, isOutOfReach, run, spendable } from './rules';
import { pointsOf } from './scoring';
import { wareOf } from './wares';

export type GauntletEvent =
  | { type: 'strike'; blow: Blow }
  | { type: 'run' }
  | { type: 'goIn' }
  | { type: 'buy'; place: number }
  | { type: 'goHome' };

export const ACTIONS: Record<Action, Offer> = {
  jab: { move: 'j', label: 'Jab', keys: ['j', '1'] },
  swing: { move: 's', label: 'Swing', keys: ['s', '2'] },
  parry: { move: 'p', label: 'Parry', keys: ['p', '3'] },
  run: { move: 'r', label: 'Run', keys: ['r', '4'] },
};
export const GO_IN: Offer = { move: 'g', label: 'Go back in', keys: ['g'] };

export const GO_HOME: Offer = { move: 'h', label: 'Go home', keys: ['h'] };

/** The moves that buy the lots on the tray, in their order. */
export const PURCHASES = ['1', '2', '3'];

const ALL_ACTIONS = [...BLOWS, 'run'] as const;

export function actionOf(move: Move): Action | undefined {
  return ALL_ACTIONS.find((action) => ACTIONS[action].move === move);
}

export function toEvent(move: Move): GauntletEvent | undefined {
  if (move === GO_IN.move) return { type: 'goIn' };
  if (move === GO_HOME.move) return { type: 'goHome' };
  if (PURCHASES.includes(move)) return { type: 'buy', place: PURCHASES.indexOf(move) };
  const action = actionOf(move);
  return action && (action === 'run' ? { type: 'run' } : { type: 'strike', blow: action });
}

function blowDetail(blow: Blow, position: Position, gauntlet: Gauntlet): string {
  const { fells, dies } = oddsOf(blow, boutOf(position, gauntlet), position.heroHealth);
  const felling =
    fells === SIDES ? 'Sure to fell' : fells > 0 ? `Fells ${fells} in ${SIDES}` : 'Cannot fell';
  if (dies === 0) return felling;
  return dies === SIDES ? 'Certain death' : `${felling}; die ${dies} in ${SIDES}`;
}

function runDetail(position: Position, gauntlet: Gauntlet): string {
  const held = heldOf(position, gauntlet);
  const kept = keptByRunning(held, boutOf(position, gauntlet));
  const owed = owedOf(position, gauntlet) - kept;
  const banks = `Banks ${kept}${kept < held ? ` of ${held}` : ''}`;
  if (owedOf(position, gauntlet) <= 0) return banks;
  if (owed <= 0) return `${banks}, and wins`;
  if (isOutOfReach(run(position, gauntlet).position, gauntlet))
    return `${banks}, and loses: ${owed} short`;
  return `${banks}; ${owed} to go`;
}

function purchaseOf({ id, price }: Lot, place: number): Offer {
  const { name, rule } = wareOf(id);
  const move = PURCHASES[place] ?? '';
  return { move, label: `${name}: ${price} gold`, detail: rule, keys: [move] };
}

/** With a warning, if it would leave more owing than the trolls to come have on them. */
export function purchaseAt(place: number, position: Position, gauntlet: Gauntlet): Offer {
  const offer = purchaseOf(present(trayAfter(position.night, gauntlet)[place]), place);
  return isOutOfReach(buy(position, gauntlet, place).position, gauntlet, false)
    ? { ...offer, detail: `Leaves too much to pay, and loses. ${offer.detail ?? ''}` }
    : offer;
}

function campOffers(position: Position, setup: GauntletSetup): Offer[] {
  const { content } = setup;
  const tray = trayAfter(position.night, content);
  const night =
    nightsAfter(position, content) === 1 ? 'The last night' : `Night ${position.night + 2}`;
  const points = pointsOf(position, content);
  return [
    ...tray
      .map((_, place) => purchaseAt(place, position, content))
      .filter((_, place) => canBuy(position, content, place)),
    { ...GO_IN, detail: tray.length > 0 ? `${night}, buying nothing` : night },
    ...(owedOf(position, content) <= 0
      ? [{ ...GO_HOME, detail: `Ends the game: a win, with ${points} points` }]
      : []),
  ];
}

export function offers(position: Position, setup: GauntletSetup): Offer[] {
  const { content } = setup;
  if (position.phase === 'camp') return campOffers(position, setup);
  if (position.phase !== 'facing') return [];
  return [
    ...BLOWS.map((blow) => ({ ...ACTIONS[blow], detail: blowDetail(blow, position, content) })),
    { ...ACTIONS.run, detail: runDetail(position, content) },
  ];
}

function parseInCamp(word: string, position: Position, gauntlet: Gauntlet): Parsed {
  if (['g', 'go', 'go in', 'go back in', 'y', 'yes'].includes(word)) return { move: GO_IN.move };
  const owed = owedOf(position, gauntlet);
  if (['h', 'home', 'go home'].includes(word)) {
    return owed <= 0 ? { move: GO_HOME.move } : { refusal: `You still owe ${owed} gold.` };
  }
  const wanted = word.replace(/^buy /, '');
  const tray = trayAfter(position.night, gauntlet);
  const place = tray.findIndex(({ id }, each) =>
    [PURCHASES[each], folded(wareOf(id).name)].includes(wanted),
  );
  const lot = tray[place];
  if (!lot)
    return {
      refusal: `The night is over. Type go to begin the next${tray.length > 0 ? ', or the number of a ware to buy it' : ''}.`,
    };
  return canBuy(position, gauntlet, place)
    ? { move: purchaseOf(lot, place).move }
    : {
        refusal: `That costs ${lot.price} gold, and you have ${spendable(owed, gauntlet)} to spend.`,
      };
}

export function parse(line: string, position: Position, setup: GauntletSetup): Parsed {
  const word = folded(line);
  if (word === 'trolls') return { refusal: listTrolls(position, setup.content) };
  if (position.phase === 'camp') return parseInCamp(word, position, setup.content);
  const action = ALL_ACTIONS.find((each) => word === each || ACTIONS[each].keys?.includes(word));
  return action
    ? { move: ACTIONS[action].move }
    : { refusal: 'Type jab, swing, parry or run, or trolls to see who is waiting.' };
}
