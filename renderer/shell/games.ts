import { waitingGame } from '../../core/app.machine';
import { fingerprint } from '../../core/content/fingerprint';
import { dailyIdentity } from '../../core/game/daily';
import { branchGame, newGame, setUp, type Identity, type Game } from '../../core/game/game';
import type { Mode } from '../../core/game/mode';
import { findMode } from '../../core/modes/registry';
import { bridge } from '../bridge';
import type { Choices } from '../table/StartForm';
import { app } from './actor';
import { loadGame } from './persistence';
import { holdingTurns } from './turns';

export function newIdentity(): Identity {
  return { id: crypto.randomUUID(), at: Date.now() };
}

function freshSeed(): string {
  return crypto.randomUUID().slice(0, 8);
}

export function startGame(mode: Mode, { options, content, seed }: Choices = {}): void {
  const setup = setUp(mode, seed ?? freshSeed(), options, content);
  app.send({ type: 'play', game: newGame(mode, setup, newIdentity(), seed !== undefined) });
}

/** The same options and a new seed. A player's own content stays; built-in content is made anew. */
export function playAgain({ mode, setup: { options, content, seed } }: Game): void {
  const isBuiltIn = fingerprint(content) === fingerprint(mode.builtInContent(options, seed));
  startGame(mode, { options, content: isBuiltIn ? undefined : content });
}

/** A new game that goes on from this point of another, which stays as it is. */
export function playOnFrom(game: Game, cursor: number): void {
  app.send({ type: 'play', game: branchGame(game, cursor, newIdentity()) });
}

function openGame(type: 'play' | 'watch', id: string, otherwise?: () => void): Promise<void> {
  return holdingTurns(async () => {
    const game = await loadGame(id);
    if (game) app.send({ type, game });
    else otherwise?.();
  });
}

export function resumeGame(id: string): Promise<void> {
  return openGame('play', id);
}

export function watchGame(id: string): Promise<void> {
  return openGame('watch', id);
}

export async function enterDoor(modeId: string): Promise<void> {
  const { value, context } = app.getSnapshot();
  const mode = findMode(modeId);
  // The second click of a double click can take its turn after the hall has gone.
  if (!mode || value !== 'hall') return;
  const waiting = waitingGame(context.games, modeId);
  // A waiting game that cannot be opened must not bar the door.
  if (waiting) await openGame('play', waiting.id, () => startGame(mode));
  else startGame(mode);
}

/** Today's game is begun once, and continued after that. */
export function enterDaily(mode: Mode): Promise<void> {
  return holdingTurns(async () => {
    const now = new Date();
    const { id, seed, name } = dailyIdentity(mode, now);
    const { game: current, games } = app.getSnapshot().context;
    // Deleting it gives no second go: whoever began it has seen its rolls.
    const isBegun =
      [current, ...games].some((game) => game?.id === id) || (await bridge.ask('undeleteGame', id));
    if (isBegun) return resumeGame(id);
    const game = newGame(mode, setUp(mode, seed, mode.daily), { id, at: now.getTime() });
    app.send({ type: 'play', game: { ...game, name } });
  });
}
