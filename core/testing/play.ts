import { readFileSync } from 'node:fs';
import { newGame, play, setUp, type Game } from '../game/game';
import { replay } from '../game/history';
import type { Mode } from '../game/mode';
import { seedRandom, takeDice } from '../game/random';
import type { Offer } from '../game/ruleset';
import { offersOf, outcomeOf, parseLine, wordedLines, type Situation } from '../game/situation';
import { worded } from '../messages/wording';

export const NOON = Date.UTC(2026, 0, 1, 12);

export function start(mode: Mode, { seed = 'test', options = {}, content, id = 'game' } = {}) {
  return newGame(mode, setUp(mode, seed, options, content), { id, at: NOON });
}

/** Plays moves that must all be legal. */
export function after(game: Game, moves: Iterable<string>) {
  for (const move of moves) {
    const next = play(game, move, game.playedAt + 1);
    if (!next) throw new Error(`"${move}" is not legal in phase ${game.position.phase}`);
    game = next;
  }
  return game;
}

/** Plays lines as a player would type them. */
export function afterTyping(game: Game, ...lines: string[]) {
  for (const line of lines) {
    const parsed = parseLine(game, line);
    if ('refusal' in parsed) throw new Error(`"${line}" was refused: ${parsed.refusal}`);
    game = after(game, [parsed.move]);
  }
  return game;
}

export const outcomeKindOf = (game: Game) => outcomeOf(game)?.kind;
export const viewOf = ({ rules, position, setup }: Situation) => rules.view(position, setup);
export const tableOf = ({ rules, setup }: Situation) => rules.scoreTable(setup);
export const questionOf = ({ rules, position, setup }: Situation) =>
  worded(rules.terminal.question(position, setup), setup);
export const statusOf = ({ rules, position, setup }: Situation) =>
  rules.terminal.status(position, setup).map((line) => worded(line, setup));
export const storyOf = (game: Game) => game.story.flatMap(({ lines }) => lines.map((l) => l.text));

/** What the terminal prints for each move, which for a raid is not the window's story. */
export const narrationOf = (game: Game, from = 0) =>
  [...replay(game, from)].flatMap(({ happened }) =>
    happened.flatMap((happening) =>
      wordedLines(game.rules.narrate(happening, game.setup), game.setup).map((l) => l.text),
    ),
  );

/** Every offer, with a guess where text is asked for, and the clock running out. */
export function legalMoves(game: Game) {
  const late = game.rules.countdown?.(game.position, game.setup)?.move;
  const toMove = ({ move, freeText }: Offer) => (freeText ? `${move}a guess` : move);
  return [...offersOf(game).map(toMove), ...(late ? [late] : [])];
}

/** Plays random legal moves, until the game ends or `count` are played. */
export function wander(game: Game, count: number, seed = 'wander') {
  const dice = takeDice(seedRandom(seed));
  for (let played = 0; played < count && legalMoves(game).length > 0; played++) {
    game = after(game, [dice.pick(legalMoves(game))]);
  }
  return game;
}

/** Loads the dice as a player could: by looking for a seed. */
export function findSeed(isWanted: (seed: string) => boolean) {
  for (let seed = 0; seed < 100_000; seed++) if (isWanted(String(seed))) return String(seed);
  throw new Error('No seed gives that.');
}

export function readJsonLines(file: URL) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
