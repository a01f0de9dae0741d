import type { Library } from '../../bridge';
import { calendarDate, dailyIdentity, daysBetween, optionsOfToday } from '../../game/daily';
import { branchGame, newGame, setUp, type Game } from '../../game/game';
import { isGenerated, optionsSchemaOf, rulesetFor, type Mode } from '../../game/mode';
import { picturesLeftOut } from '../../game/saves/save-pictures';
import type { Setup } from '../../game/setup';
import { isFinished } from '../../game/situation';
import { figure } from '../../game/words';
import { isOwn, newestEdition, type Shelf } from '../../records/shelf';
import type { Choices, GameSource } from '../app.types';
import { isRehearsed } from '../assistance';
import { readEdition } from './files';
import { enterPuzzle } from './puzzles';
import { shelveIfNew } from './shelving';
import { loadGame, newIdentity, notify, saveGame, work, type Host } from './storage';

const SEED_LENGTH = 8;

function saved(host: Host, game: Game): Game {
  saveGame(host, game);
  return game;
}

async function setUpFrom(host: Host, mode: Mode, seed: string, choices: Choices): Promise<Setup> {
  const options = optionsSchemaOf(mode).parse(choices.options ?? {});
  const isToBeMade = choices.content === undefined && isGenerated(mode, options);
  const content = isToBeMade
    ? await work(host, 'Laying out the game', 'generate', { modeId: mode.id, options, seed })
    : choices.content;
  return setUp(mode, seed, options, content);
}

/** Whoever types a seed may know its rolls, or a rated puzzle's answer, so such a game is assisted. */
async function begin(host: Host, mode: Mode, choices: Choices = {}): Promise<Game> {
  const { seed = host.randomId().slice(0, SEED_LENGTH) } = choices;
  const setup = await setUpFrom(host, mode, seed, choices);
  const rules = rulesetFor(mode, setup.options, setup.content);
  const isKnown =
    choices.seed !== undefined &&
    (!rules.isLuckless?.(setup) || rules.puzzleOf?.(setup) !== undefined);
  return saved(host, newGame(mode, setup, newIdentity(host), isKnown));
}

/** The same options and a new seed. Built-in content is made anew, and a player's own is the newest edition. */
async function beginAgain(host: Host, { mode, rules, setup }: Game, shelf: Shelf): Promise<Game> {
  const { options } = setup;
  const variant = rules.scoreTable(setup);
  if (!isOwn(variant)) return begin(host, mode, { options });
  const edition = newestEdition(shelf, mode.id, variant);
  const dialog = edition && (await readEdition(host, edition));
  const loaded = dialog?.kind === 'opened' ? dialog.loaded : undefined;
  return begin(host, mode, { options, content: loaded?.ok ? loaded.content : setup.content });
}

/** A day's game is begun once, and continued after that. */
async function enterDaily(
  host: Host,
  mode: Mode,
  chosenDate?: string,
  slot = mode.id,
): Promise<Game | undefined> {
  const { bridge } = host;
  const at = host.now();
  const today = calendarDate(new Date(at));
  const daysLate = chosenDate ? daysBetween(chosenDate, today) : 0;
  const { id, seed, name } = dailyIdentity({ id: slot }, chosenDate ?? today);
  // Main is asked, as the file may only just have arrived. Deleting it gives no second go.
  const isBegun = (await bridge.ask('loadGame', id)) ?? (await bridge.ask('undeleteGame', id));
  if (isBegun) return loadGame(host, id);
  const setup = await setUpFrom(host, mode, seed, {
    options: optionsOfToday(slot, chosenDate ?? today) ?? mode.daily,
  });
  const game = newGame(mode, setup, { id, at });
  return saved(host, { ...game, name, result: daysLate > 0 ? { daysLate } : {} });
}

async function findOrMake(
  host: Host,
  source: GameSource,
  library: Library,
): Promise<Game | undefined> {
  if (source.from === 'library') return loadGame(host, source.id);
  if ('game' in source) {
    const { from, game } = source;
    if (from === 'memory') return game;
    if (from === 'again') return beginAgain(host, game, library.shelf);
    return saved(host, branchGame(game, game.cursor, newIdentity(host)));
  }
  const mode = await host.loadMode(source.modeId);
  if (!mode) return undefined;
  if (source.from === 'puzzles') return enterPuzzle(host, mode, source.idea, library);
  return source.from === 'form'
    ? begin(host, mode, source.choices)
    : enterDaily(host, mode, source.date, source.slot);
}

function markedIfRehearsed(host: Host, game: Game, library: Library): Game {
  const hasNothingToKnow =
    game.rules.isLuckless?.(game.setup) && !game.rules.puzzleOf?.(game.setup);
  if (game.assisted || hasNothingToKnow || isFinished(game) || !isRehearsed(game, library))
    return game;
  notify(host, {
    text: 'This game counts as assisted, because another game with the same seed has been played here.',
    gameId: game.id,
  });
  return saved(host, { ...game, assisted: true });
}

function tellOfLostPictures(host: Host, { setup }: Game): void {
  const lost = picturesLeftOut(setup.content);
  if (lost === 0) return;
  notify(host, {
    text: `This game plays without ${figure(lost)} of its pictures, which could not be found. To bring them back, open a backup, or start a game from the piece's own file.`,
  });
}

/** Loads the mode, and then finds or makes the game. Gives nothing if it cannot be opened. */
export async function openGame(
  host: Host,
  source: GameSource,
  library: Library,
): Promise<Game | undefined> {
  const game = await findOrMake(host, source, library);
  if (!game) return undefined;
  const playedAt = source.from === 'form' ? undefined : game.createdAt;
  await shelveIfNew(host, library.shelf, { ...game, playedAt });
  tellOfLostPictures(host, game);
  return markedIfRehearsed(host, game, library);
}
