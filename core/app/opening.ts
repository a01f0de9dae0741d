import type { Library } from '../bridge';
import { fingerprint } from '../content/fingerprint';
import { dailyIdentity } from '../game/daily';
import { branchGame, newGame, setUp, type Game } from '../game/game';
import type { Mode } from '../game/mode';
import type { Summary } from '../game/save';
import { waitingGame } from '../game/waiting';
import type { Choices, GameSource } from './app.types';
import { loadGame, newIdentity, saveGame, type Host } from './storage';

const SEED_LENGTH = 8;

function saved(host: Host, game: Game): Game {
  saveGame(host, game);
  return game;
}

/** Whoever types a seed may know its rolls, so such a game is assisted. */
function begin(host: Host, mode: Mode, { options, content, seed }: Choices = {}): Game {
  const setup = setUp(mode, seed ?? host.randomId().slice(0, SEED_LENGTH), options, content);
  return saved(host, newGame(mode, setup, newIdentity(host), seed !== undefined));
}

/** The same options and a new seed. A player's own content stays; built-in content is made anew. */
function beginAgain(host: Host, { mode, setup: { options, content, seed } }: Game): Game {
  const isBuiltIn = fingerprint(content) === fingerprint(mode.builtInContent(options, seed));
  return begin(host, mode, { options, content: isBuiltIn ? undefined : content });
}

async function enterDoor(host: Host, mode: Mode, games: readonly Summary[]): Promise<Game> {
  const waiting = waitingGame(games, mode.id);
  // A waiting game that cannot be opened must not bar the door.
  return (waiting && (await loadGame(host, waiting.id))) ?? begin(host, mode);
}

/** Today's game is begun once, and continued after that. */
async function enterDaily(
  host: Host,
  mode: Mode,
  removed: readonly string[],
): Promise<Game | undefined> {
  const { bridge } = host;
  const at = host.now();
  const { id, seed, name } = dailyIdentity(mode, new Date(at));
  // Main is asked, as the file may only just have arrived. Deleting it gives no second go, and
  // removing it only an assisted one: whoever began it has seen its rolls.
  const isBegun = (await bridge.ask('loadGame', id)) ?? (await bridge.ask('undeleteGame', id));
  if (isBegun) return loadGame(host, id);
  const game = newGame(mode, setUp(mode, seed, mode.daily), { id, at }, removed.includes(id));
  return saved(host, { ...game, name });
}

/** Loads the mode, and then finds or makes the game. Gives nothing if it cannot be opened. */
export async function openGame(
  host: Host,
  source: GameSource,
  { games, removed }: Library,
): Promise<Game | undefined> {
  if (source.from === 'library') return loadGame(host, source.id);
  if ('game' in source) {
    const { from, game } = source;
    if (from === 'memory') return game;
    if (from === 'again') return beginAgain(host, game);
    return saved(host, branchGame(game, game.cursor, newIdentity(host)));
  }
  const mode = await host.loadMode(source.modeId);
  if (!mode) return undefined;
  if (source.from === 'form') return begin(host, mode, source.choices);
  return source.from === 'door' ? enterDoor(host, mode, games) : enterDaily(host, mode, removed);
}
