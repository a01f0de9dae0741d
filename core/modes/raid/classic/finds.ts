import { feats, type Collection, type Find } from '../../../game/finds';
import { BUILT_INS } from '../content/scenarios';
import { builtInOf, medalOf, MEDALS, type Medal } from './par';
import type { Position, RaidSetup } from './position';
import { rosterOf } from './roster';
import { isAlive } from './rules';

function findOf(id: string, medal: Medal): Find {
  return medal === 'bronze' ? `medal:${id}` : `medal:${id}:${medal}`;
}

export function finds(position: Position, setup: RaidSetup): Find[] {
  const { phase, battle } = position;
  if (phase === 'briefing' || phase === 'choosing') return [];
  const medal = medalOf(position, setup);
  const builtIn = builtInOf(setup);
  const medals = medal ? MEDALS.slice(0, MEDALS.indexOf(medal) + 1) : [];
  const { party } = rosterOf(setup.content);
  const standing = party.filter(({ seat }) => isAlive(battle, seat));
  return [
    ...(builtIn ? medals.map((each) => findOf(builtIn.id, each)) : []),
    ...feats({
      survivor: phase === 'victory' && party.length > 1 && standing.length === 1,
      'sight-reader': setup.options.difficulty === 'hard' && medals.includes('silver'),
    }),
  ];
}

export function collections(): Collection[] {
  const items = BUILT_INS.map(({ id, title }) => ({
    find: findOf(id, 'bronze'),
    name: title,
    grades: MEDALS.map((medal) => ({ find: findOf(id, medal), name: medal })),
  }));
  return [{ noun: ['medal', 'medals'], items }];
}
