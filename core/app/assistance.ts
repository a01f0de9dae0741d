// Looking into an unfinished game can show its coming rolls, and so makes that game assisted.
import { toSummary } from '../game/restore';
import type { Summary } from '../game/save';
import type { AppContext, AppEvent, Exposure, GameSource } from './app.types';

type IsTarget = (game: Summary) => boolean;

function targetOf(source: GameSource): IsTarget | undefined {
  if (source.from === 'library') return ({ id }) => id === source.id;
  return 'game' in source ? ({ id }) => id === source.game.id : undefined;
}

/** Every way to look into a game. The chart asks about these three events before it acts on them. */
function lookOf(event: AppEvent): [Exposure['way'], IsTarget | undefined] | undefined {
  switch (event.type) {
    case 'study':
      return ['study', targetOf(event.source)];
    case 'chore': {
      const { chore } = event;
      return chore.type === 'copy' ? ['copy', ({ id }) => id === chore.summary.id] : undefined;
    }
    case 'play': {
      const { source } = event;
      if (source.from === 'branch') return ['branch', targetOf(source)];
      if (source.from !== 'form') return undefined;
      return ['seed', ({ mode, seed }) => mode === source.modeId && seed === source.choices.seed];
    }
    default:
      return undefined;
  }
}

/** The games that still have something to lose. The one in play is newer than its place in the list. */
export function unassistedGames({ games, game, shown }: AppContext): Summary[] {
  const inPlay = shown === 'playing' && game ? [toSummary(game)] : [];
  return [...inPlay, ...games.filter(({ id }) => id !== inPlay[0]?.id)].filter(
    ({ assisted, overview }) => !assisted && !overview.finished,
  );
}

/** The game that this event would make assisted, if there is one. */
export function exposureOf(context: AppContext, event: AppEvent): Exposure | undefined {
  const [way, isTarget] = lookOf(event) ?? [];
  const summary = isTarget && unassistedGames(context).find(isTarget);
  return way && summary && { way, summary, event };
}

/** The event that waited for the player's answer. A game that it carries is from before that. */
export function resumed({ event }: Exposure): AppEvent {
  if (!('source' in event && 'game' in event.source)) return event;
  return { ...event, source: { ...event.source, game: { ...event.source.game, assisted: true } } };
}
