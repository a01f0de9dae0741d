import { useMemo, type ReactNode } from 'react';
import { usesSeed } from '../../../../core/game/mode';
import type { Summary } from '../../../../core/game/saves/save';
import { latestFirst } from '../../../../core/game/waiting';
import { useApp } from '../../../app-context';
import { bridge } from '../../../host/bridge';
import { formatTime } from '../../../ui/dates';
import type { RaidGame } from '../table/aim';
import type { Rival } from './battles';
import { Report } from './Report';
import { Summed } from './Summed';

const MOST_RIVALS = 30;

function rivalOf({ id, name, playedAt, overview, result }: Summary, isSameRaid: boolean): Rival {
  const score =
    isSameRaid && overview.finished ? (result.assisted ?? result.unassisted)?.label : undefined;
  return {
    id,
    label: `${score ?? overview.description} (${name || formatTime(playedAt)})`,
    async load() {
      const save = await bridge.ask('loadGame', id);
      return save === null ? undefined : { save };
    },
  };
}

export function GameReport({ game }: { readonly game: RaidGame }): ReactNode {
  const { id, mode, setup, moves, cursor } = game;
  const source = useMemo(() => ({ game: { setup, moves, cursor } }), [setup, moves, cursor]);
  const games = useApp(({ context }) => context.games);
  const isSameRaid = (other: Summary): boolean =>
    other.overview.variant.key === game.rules.scoreTable(setup).key &&
    (!usesSeed(mode, setup.options) || other.seed === setup.seed);
  // Other goes at this raid come first, and then the rest, such as those of another party.
  const rivals = games
    .filter((other) => other.mode === mode.id && other.id !== id && other.cursor > 0)
    .sort(
      (one, other) =>
        Number(isSameRaid(other)) - Number(isSameRaid(one)) || latestFirst(one, other),
    )
    .slice(0, MOST_RIVALS)
    .map((other) => rivalOf(other, isSameRaid(other)));
  return (
    <Summed source={source}>
      {(battle) => (
        <Report source={source} battle={battle} rivals={rivals} startHp={battle.startHp ?? []} />
      )}
    </Summed>
  );
}
