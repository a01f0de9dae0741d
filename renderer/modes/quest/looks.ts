import Abacus from '~icons/game-icons/abacus';
import AngryEyes from '~icons/game-icons/angry-eyes';
import Armchair from '~icons/game-icons/armchair';
import BandageRoll from '~icons/game-icons/bandage-roll';
import BowlOfRice from '~icons/game-icons/bowl-of-rice';
import CoffeePot from '~icons/game-icons/coffee-pot';
import Crowbar from '~icons/game-icons/crowbar';
import Drum from '~icons/game-icons/drum';
import EmptyMetalBucket from '~icons/game-icons/empty-metal-bucket';
import ExecutionerHood from '~icons/game-icons/executioner-hood';
import Fireplace from '~icons/game-icons/fireplace';
import Frozen from '~icons/game-icons/frozen-body';
import Stove from '~icons/game-icons/furnace';
import Horseshoe from '~icons/game-icons/horseshoe';
import Meal from '~icons/game-icons/hot-meal';
import LeatherVest from '~icons/game-icons/leather-vest';
import OilCan from '~icons/game-icons/oil-can';
import OldLantern from '~icons/game-icons/old-lantern';
import OpenBook from '~icons/game-icons/open-book';
import RoundShield from '~icons/game-icons/round-shield';
import SafetyPin from '~icons/game-icons/safety-pin';
import Sandwich from '~icons/game-icons/sandwich';
import SkeletonKey from '~icons/game-icons/skeleton-key';
import Spectacles from '~icons/game-icons/spectacles';
import Stethoscope from '~icons/game-icons/stethoscope';
import StoneBlock from '~icons/game-icons/stone-block';
import SwapBag from '~icons/game-icons/swap-bag';
import WalkingBoot from '~icons/game-icons/walking-boot';
import WaterBottle from '~icons/game-icons/water-bottle';
import Whistle from '~icons/game-icons/whistle';
import Mitten from '~icons/game-icons/winter-gloves';
import Winter from '~icons/game-icons/witch-face';
import Wool from '~icons/game-icons/wool';
import { idOf, type Findable } from '../../../core/game/finds';
import { present } from '../../../core/present';
import { DEFAULT_NAME, type Gain } from '../../../core/quest/position';
import { actNumberOf } from '../../../core/quest/road';
import type { BoonId } from '../../../core/quest/stock/boons';
import { COMPANIONS, type CompanionId } from '../../../core/quest/stock/companions';
import type { FateId } from '../../../core/quest/stock/story';
import { thingLook, type Look } from '../../table/look';
import type { Icon } from '../../ui/icon';
import { lookOfFriend } from '../raid/portraits';

const BOON_ICONS: Record<BoonId, Icon> = {
  whetstone: StoneBlock,
  vest: LeatherVest,
  hairpin: SafetyPin,
  flask: CoffeePot,
  spectacles: Spectacles,
  drum: Drum,
  lid: RoundShield,
  lantern: OldLantern,
  horseshoe: Horseshoe,
  oilcan: OilCan,
  porridge: BowlOfRice,
  sack: SwapBag,
  manual: OpenBook,
  mittens: Mitten,
  boots: WalkingBoot,
  whistle: Whistle,
  poultice: BandageRoll,
  abacus: Abacus,
  poker: Crowbar,
  scarf: Wool,
  sandwiches: Sandwich,
  stethoscope: Stethoscope,
  grudge: AngryEyes,
  helmet: EmptyMetalBucket,
  key: SkeletonKey,
  bottle: WaterBottle,
};

const FATE_ICONS: Record<FateId, Icon> = {
  home: Fireplace,
  supper: Meal,
  stove: Stove,
  lodger: Armchair,
  frozen: Frozen,
};

const VILLAINS: readonly Look[] = [
  { icon: ExecutionerHood, hue: 25 },
  { icon: Winter, hue: 300 },
  { icon: Winter, hue: 225 },
];

export const HERO_LOOK = lookOfFriend(DEFAULT_NAME);

export function lookOfBoon(id: BoonId): Look {
  return thingLook(BOON_ICONS[id], id);
}

export function lookOfCompanion(id: CompanionId): Look {
  return lookOfFriend(COMPANIONS[id].name);
}

/** The card of whatever in a prize or a purchase has one. */
export function lookOfGain({ boon, companion }: Gain): Look | undefined {
  return (boon && lookOfBoon(boon)) ?? (companion && lookOfCompanion(companion));
}

export function lookOfVillain(row: number): Look {
  return present(VILLAINS[actNumberOf(row)]);
}

export function lookOfFate(id: FateId): Look {
  return { icon: FATE_ICONS[id], hue: id === 'frozen' ? 235 : 50 };
}

export function lookOfFind({ find }: Findable): Look {
  const id = idOf(find);
  if (find.startsWith('boon:')) return lookOfBoon(id as BoonId);
  return find.startsWith('companion:')
    ? lookOfCompanion(id as CompanionId)
    : lookOfFate(id as FateId);
}
