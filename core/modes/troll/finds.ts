import { feats, type Collection, type Find } from '../../game/finds';
import type * as classic from './classic/position';
import type { Gauntlet } from './gauntlet/content';
import { nightsAfter, type Position as GauntletPosition } from './gauntlet/position';
import { TROLL_IDS, TROLLS } from './gauntlet/trolls';
import type { Position, TrollSetup } from './position';

const FEWEST_BLOWS = 2;

function inDeadlyFight({ phase, blows, trollHealth }: classic.Position): Find[] {
  return feats({
    'troll-slain': phase === 'victory',
    'two-blows': phase === 'victory' && blows === FEWEST_BLOWS,
    discretion: phase === 'flight' && trollHealth === 1,
  });
}

function inGauntlet(position: GauntletPosition, gauntlet: Gauntlet): Find[] {
  const { phase, night, felled, heroHealth, ledger } = position;
  const fallen = gauntlet.nights.flatMap((trolls, each) =>
    trolls.slice(0, each === night ? felled : (ledger[each]?.felled ?? 0)),
  );
  const isPaid = phase === 'paid';
  return [
    ...fallen.map(({ id }) => `troll:${id}` as const),
    ...feats({
      paid: isPaid,
      unslain: isPaid && !ledger.some(({ died }) => died),
      early: isPaid && nightsAfter(position, gauntlet) > 0,
      whisker: heroHealth === 1 && ledger[night]?.banked,
    }),
  ];
}

export function finds(position: Position, { options, content }: TrollSetup): Find[] {
  if ('ledger' in position) return content ? inGauntlet(position, content) : [];
  return options.rules === 'deadly' ? inDeadlyFight(position) : [];
}

export function collections(): Collection[] {
  const items = TROLL_IDS.map((id) => {
    const { name, habit } = TROLLS[id];
    return { find: `troll:${id}` as const, name, about: habit.rule };
  });
  return [{ noun: ['troll', 'trolls'], items }];
}
