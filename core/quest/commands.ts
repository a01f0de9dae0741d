import { compact } from 'es-toolkit';
import type { Countdown, Offer, Parsed } from '../game/ruleset';
import type { Move } from '../game/setup';
import { folded, listed } from '../game/words';
import type { Text } from '../messages/text';
import { GAME_IDS } from './gifts';
import { settingAt, whyShut, type Offered } from './halts';
import type { Hero, Position, QuestSetup } from './position';
import type { Road, Spot } from './road';
import { canEnter, waysOn } from './rules';
import { BOONS } from './stock/boons';
import { STOP_GAMES } from './stops/games';
import { gameInPlay } from './stops/visit';
import { gainInWords, stakesOf, titleOf } from './wording';

export type QuestEvent =
  { type: 'go' | 'choose'; index: number } | { type: 'walkOn' } | { type: 'play'; move: Move };

/** The quest's own moves begin with "#", which no game's do. A game's moves are the quest's as they are. */
export const WALK_ON = '#on';

export function numbered(type: 'go' | 'choose', index: number): Move {
  return `#${type} ${index + 1}`;
}

export function toEvent(move: Move): QuestEvent | undefined {
  if (move === WALK_ON) return { type: 'walkOn' };
  const [, type, number] = /^#(go|choose) ([1-9])$/.exec(move) ?? [];
  if (type === 'go' || type === 'choose') return { type, index: Number(number) - 1 };
  return GAME_IDS.some((id) => STOP_GAMES[id].rules.toEvent(move))
    ? { type: 'play', move }
    : undefined;
}

export function offers(position: Position, setup: QuestSetup): Offer<Text>[] {
  const game = gameInPlay(position, setup);
  return game ? game.rules.offers(game.position, game.setup) : roadOffers(position, setup);
}

export function roadOffers(position: Position, setup: QuestSetup): Offer[] {
  const { phase, hero } = position;
  // Not a digit or a letter, which the player may still be pressing from the game.
  if (phase === 'aftermath') return [{ move: WALK_ON, label: 'Walk on', keys: ['Enter'] }];
  if (phase === 'fork') {
    return waysOn(position, setup.content).flatMap((spot, index) =>
      canEnter(spot, hero, setup.content) ? wayOffer(spot, index, position, setup.content) : [],
    );
  }
  if (phase !== 'halt' && phase !== 'draft' && phase !== 'parlour') return [];
  return settingAt(position, setup).choices.flatMap((choice, index) =>
    whyShut(choice, hero) ? [] : choiceOffer(choice, index, hero),
  );
}

export function wayOffer(spot: Spot, index: number, position: Position, road: Road): Offer {
  return {
    move: numbered('go', index),
    label: titleOf(road, spot),
    detail: stakesOf(spot, position, road).join('\n'),
    keys: [String(index + 1)],
  };
}

export function choiceOffer(
  { label, change, promise, fate }: Offered,
  index: number,
  hero: Hero,
): Offer {
  const boon = change.boon && BOONS[change.boon].name;
  const detail =
    fate === 'lodger'
      ? 'Gives up the Ember, and ends the quest without a win'
      : compact([
          boon && !label.includes(boon) && `${boon}:`,
          ...gainInWords(change, hero),
          promise,
        ]).join('\n');
  return {
    move: numbered('choose', index),
    label,
    keys: [String(index + 1)],
    ...(detail && { detail }),
  };
}

export function countdown(position: Position, setup: QuestSetup): Countdown | undefined {
  const game = gameInPlay(position, setup);
  return game?.rules.countdown?.(game.position, game.setup);
}

export function parse(line: string, position: Position, setup: QuestSetup): Parsed {
  const game = gameInPlay(position, setup);
  if (game) return game.rules.parse(line, game.position, game.setup);
  if (position.phase === 'aftermath') return { move: WALK_ON };
  const typed = folded(line);
  const offered = roadOffers(position, setup);
  const named = offered.filter(
    ({ keys, label }) => keys?.[0] === typed || (typed.length > 2 && folded(label).includes(typed)),
  );
  const numbers = listed(
    offered.flatMap(({ keys }) => keys ?? []),
    'or',
  );
  return named.length === 1 && named[0] ? { move: named[0].move } : { refusal: `Type ${numbers}.` };
}
