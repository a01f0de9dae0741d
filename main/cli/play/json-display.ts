import type { Answer } from '../../../core/app/session/session.types';
import type { Game } from '../../../core/game/game';
import type { Offer } from '../../../core/game/ruleset';
import { offersOf, outcomeOf } from '../../../core/game/situation';
import type { Line } from '../../../core/game/story';
import { write, type Input, type Output } from '../streams';
import type { Display, Reading } from './display';
import { toldLines } from './forms';
import { pipedPrompt } from './prompt';

function isOffered(move: string, offers: readonly Offer[]): boolean {
  return offers.some((offer) =>
    offer.freeText ? move.startsWith(offer.move) : move === offer.move,
  );
}

function adviceOf({ advice }: Answer, offers: readonly Offer[]): object {
  const best = advice?.choices.find(({ move }) => isOffered(move, offers));
  return { best: best?.move ?? null, standing: advice?.standing ?? null };
}

function lineOf(game: Game, remarks: readonly Line[], coach?: Answer): object {
  const { rules, position, setup } = game;
  const offers = offersOf(game);
  return {
    story: [...remarks, ...toldLines(game)].map(({ text }) => text),
    offers: offers.map(({ move, label, detail, freeText }) => ({ move, label, detail, freeText })),
    outcome: outcomeOf(game)?.kind ?? null,
    score: rules.score(position, setup)?.label ?? null,
    view: rules.view(position, setup),
    advice: coach && adviceOf(coach, offers),
  };
}

function read(line: string, game: Game): Reading {
  const move = line.trim();
  const offers = offersOf(game);
  if (!isOffered(move, offers)) {
    const moves = offers.map((offer) => JSON.stringify(offer.move)).join(', ');
    return {
      type: 'refusal',
      reason: `${JSON.stringify(move)} is not on offer. The moves are ${moves}.`,
    };
  }
  return offers.some((offer) => offer.freeText && offer.move === move)
    ? {
        type: 'refusal',
        reason: `Write the answer after ${JSON.stringify(move)}, on the same line.`,
      }
    : { type: 'move', move };
}

/** For scripts: one line of JSON for each position, and one move a line. */
export function jsonDisplay(input: Input, output: Output): Display {
  let last = {};
  // JSON leaves some control characters and line separators bare, and a reader might break lines there.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const print = (line: object): Promise<void> =>
    write(output, `${JSON.stringify(line).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, escaped)}\n`);
  return {
    prompt: pipedPrompt(input),
    read,
    show: (game, remarks, coach) => print((last = lineOf(game, remarks, coach))),
    refuse: (_game, error) => print({ ...last, error }),
  };
}
