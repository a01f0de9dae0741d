import { feats, type Collection, type Find } from '../../../game/finds';
import { CHIEF_IDS, CHIEFS, isChief } from './chiefs';
import { lotsBought, owedOf, type GauntletSetup, type Position } from './position';
import { TROLL_IDS, TROLLS } from './trolls';
import { WARE_IDS, WARES } from './wares';

export function finds(position: Position, { content: gauntlet }: GauntletSetup): Find[] {
  const { phase, night, felled, heroHealth, ledger } = position;
  const fallen = gauntlet.nights.flatMap((trolls, each) =>
    trolls.slice(0, each === night ? felled : (ledger[each]?.felled ?? 0)),
  );
  const isPaid = phase === 'paid';
  const paidAfter = ledger.findIndex(
    (_, each) => owedOf({ ...position, ledger: ledger.slice(0, each + 1) }, gauntlet) <= 0,
  );
  return [
    ...fallen
      .filter(({ guest }) => !guest)
      .map((troll) => `${isChief(troll) ? 'chief' : 'troll'}:${troll.id}` as const),
    ...lotsBought(position, gauntlet).map(({ id }) => `ware:${id}` as const),
    ...feats({
      paid: isPaid,
      unslain: isPaid && !ledger.some(({ died }) => died),
      early: isPaid && paidAfter < gauntlet.nights.length - 1,

      whisker: heroHealth === 1 && ledger[night]?.banked,
    }),
  ];
}

export function collections(): Collection[] {
  const items = TROLL_IDS.map((id) => {
    const { name, habit } = TROLLS[id];
    return { find: `troll:${id}` as const, name, about: habit.rule };
  });
  const chiefs = CHIEF_IDS.map((id) => ({
    find: `chief:${id}` as const,
    name: CHIEFS[id].name,
    about: CHIEFS[id].habit.rule,
  }));
  const wares = WARE_IDS.map((id) => ({
    find: `ware:${id}` as const,
    name: WARES[id].name,
    about: WARES[id].rule,
  }));
  return [
    { noun: ['troll', 'trolls'], items },
    { noun: ['chief', 'chiefs'], items: chiefs },
    { noun: ['ware', 'wares'], items: wares },
  ];
}
