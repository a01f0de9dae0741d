import { sumOf, type AllGifts, type GameId, type Gifts } from './gifts';
import { BOONS, FAMILIES, FAMILY_IDS, FULL_SET, type BoonId, type FamilyId } from './stock/boons';
import { COMPANIONS, FIRST_COMPANION, isStoryTold, type CompanionId } from './stock/companions';
import type { Villain } from './stock/villains';

/** All that gives the hero gifts. */
export interface Kit {
  readonly boons: readonly BoonId[];
  readonly companions: readonly CompanionId[];
  readonly marks: readonly string[];
}

export interface Giver {
  readonly kind: 'boon' | 'family' | 'companion';
  readonly id: string;
  readonly name: string;
  readonly gifts: Gifts;
}

export function countIn({ boons }: Pick<Kit, 'boons'>, family: FamilyId): number {
  return boons.filter((id) => BOONS[id].family === family).length;
}

function fullSets(kit: Kit): FamilyId[] {
  return FAMILY_IDS.filter((family) => countIn(kit, family) >= FULL_SET);
}

export function giversIn(kit: Kit): Giver[] {
  const friends = kit.companions.flatMap((id): Giver[] => {
    const { name, gifts, later } = COMPANIONS[id];
    return (isStoryTold(id, kit.marks) ? [gifts, later] : [gifts]).map((each) => ({
      kind: 'companion',
      id,
      name,
      gifts: each,
    }));
  });
  return [
    ...friends,
    ...kit.boons.map((id): Giver => ({ kind: 'boon', id, ...BOONS[id] })),
    ...fullSets(kit).map((id): Giver => ({
      kind: 'family',
      id,
      name: `${FAMILIES[id].name} set`,
      gifts: FAMILIES[id].gifts,
    })),
  ];
}

export function giftsOf(kit: Kit): AllGifts {
  return sumOf(giversIn(kit).map(({ gifts }) => gifts));
}

export function hasTrick(kit: Kit, trick: AllGifts['road'][number]): boolean {
  return giftsOf(kit).road.includes(trick);
}

export function helpersIn(kit: Kit, game: GameId): Giver[] {
  return giversIn(kit).filter(({ gifts }) => gifts[game]);
}

/** What a villain leaves the hero to fight with. */
export function kitAgainst(villain: Villain | undefined, { boons, companions, marks }: Kit): Kit {
  return {
    boons: villain?.bends === 'seizure' ? boons.slice(0, -1) : boons,
    companions: villain?.bends === 'vanishing' ? [FIRST_COMPANION] : companions,
    marks,
  };
}
