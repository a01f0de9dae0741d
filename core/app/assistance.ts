// Looking into an unfinished game can show its coming rolls, and so makes that game assisted.
import type { Library } from '../bridge';
import { dateOfDaily, slotOf } from '../game/daily';
import type { Game } from '../game/game';
import { toSummary } from '../game/saves/restore';
import type { Summary } from '../game/saves/save';
import { rootIdOf } from '../game/saves/save-merge';
import type { AppContext, AppEvent, Spoiler, GameSource } from './app.types';

type IsTarget = (game: Summary) => boolean;

/** A game's forks have the same rolls, so looking into one is looking into them all. */
function withForks(lookedAt: string): IsTarget {
  return ({ id }) => rootIdOf(id) === rootIdOf(lookedAt);
}

function targetOf(source: GameSource): IsTarget | undefined {
  if (source.from === 'library') return withForks(source.id);
  return 'game' in source ? withForks(source.game.id) : undefined;
}

function lookByPlaying(source: GameSource): [Spoiler['way'], IsTarget | undefined] | undefined {
  switch (source.from) {
    case 'branch':
      return ['branch', targetOf(source)];
    case 'library':
      return ['fork', (game) => game.id !== source.id && withForks(source.id)(game)];
    case 'form':
      return ['seed', ({ mode, seed }) => mode === source.modeId && seed === source.choices.seed];
    default:
      return undefined;
  }
}

/** Every way to look into a game. The chart asks about these three events before it acts on them. */
function lookOf(event: AppEvent): [Spoiler['way'], IsTarget | undefined] | undefined {
  switch (event.type) {
    case 'study':
      return ['study', targetOf(event.source)];
    case 'task': {
      const { task } = event;
      return task.type === 'copy' ? ['copy', withForks(task.summary.id)] : undefined;
    }
    case 'play':
      return lookByPlaying(event.source);
    default:
      return undefined;
  }
}

/** The games that still have something to lose. The one in play is newer than its place in the list. */
export function unassistedGames({ games, game, place }: AppContext): Summary[] {
  const inPlay = game?.id === place ? [toSummary(game)] : [];
  return [...inPlay, ...games.filter(({ id }) => id !== inPlay[0]?.id)].filter(
    ({ assisted, overview }) => !assisted && !overview.finished,
  );
}

/** The game that this event would make assisted, if there is one. */
export function spoilerOf(context: AppContext, event: AppEvent): Spoiler | undefined {
  const [way, isTarget] = lookOf(event) ?? [];
  const summary = isTarget && unassistedGames(context).find(isTarget);
  return way && summary && { way, summary, event };
}

/** The event that waited for the player's answer. A game that it carries is from before that. */
export function resumed({ event }: Spoiler): AppEvent {
  if (!('source' in event && 'game' in event.source)) return event;
  return { ...event, source: { ...event.source, game: { ...event.source.game, assisted: true } } };
}

/**
 * Whether its rolls have been met in another game, be that deleted or removed. A daily game's seed
 * is known beforehand, so any other game with it counts. Any other game's seed is known only once
 * it has begun.
 */
export function isRehearsed(game: Game, { games, deleted, removed }: Library): boolean {
  const { id, mode, setup, createdAt } = game;
  const isDaily = dateOfDaily(id) !== undefined;
  const slot = slotOf({ gameId: id, mode: mode.id });
  return [...games, ...deleted, ...removed].some((other) => {
    // A quest's stops have seeds of their own, which begin with the quest's.
    if (mode.id === 'quest' && other.seed.startsWith(`${setup.seed}/`)) return true;
    if (other.mode !== mode.id || other.seed !== setup.seed) return false;
    // A day's games share its seed, and each makes something else of it.
    if (isDaily && dateOfDaily(other.id) && slotOf({ gameId: other.id, mode: mode.id }) !== slot)
      return false;
    if (isDaily) return other.id !== id || other.createdAt !== createdAt;
    return rootIdOf(other.id) !== rootIdOf(id) && (other.createdAt ?? 0) > createdAt;
  });
}
