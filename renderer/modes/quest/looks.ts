import Abacus from '~icons/game-icons/abacus';
import AlarmClock from '~icons/game-icons/alarm-clock';
import AngryEyes from '~icons/game-icons/angry-eyes';
import Armchair from '~icons/game-icons/armchair';
import BandageRoll from '~icons/game-icons/bandage-roll';
import Blanket from '~icons/game-icons/blanket';
import BowlOfRice from '~icons/game-icons/bowl-of-rice';
import Broom from '~icons/game-icons/broom';
import Cat from '~icons/game-icons/cat';
import Clover from '~icons/game-icons/clover';
import CoffeeMug from '~icons/game-icons/coffee-mug';
import CoffeePot from '~icons/game-icons/coffee-pot';
import Coinflip from '~icons/game-icons/coinflip';
import Cook from '~icons/game-icons/cook';
import CookingPot from '~icons/game-icons/cooking-pot';
import CrossedBones from '~icons/game-icons/crossed-bones';
import Crowbar from '~icons/game-icons/crowbar';
import Cupcake from '~icons/game-icons/cupcake';
import DevilMask from '~icons/game-icons/devil-mask';
import Drum from '~icons/game-icons/drum';
import EmptyMetalBucket from '~icons/game-icons/empty-metal-bucket';
import Envelope from '~icons/game-icons/envelope';
import ExecutionerHood from '~icons/game-icons/executioner-hood';
import Fireplace from '~icons/game-icons/fireplace';
import FlatHammer from '~icons/game-icons/flat-hammer';
import Frozen from '~icons/game-icons/frozen-body';
import Stove from '~icons/game-icons/furnace';
import Headphones from '~icons/game-icons/headphones';
import Horseshoe from '~icons/game-icons/horseshoe';
import Meal from '~icons/game-icons/hot-meal';
import IceSpear from '~icons/game-icons/ice-spear';
import IceSpellCast from '~icons/game-icons/ice-spell-cast';
import LeatherVest from '~icons/game-icons/leather-vest';
import Mailbox from '~icons/game-icons/mailbox';
import Miner from '~icons/game-icons/miner';
import NunFace from '~icons/game-icons/nun-face';
import OilCan from '~icons/game-icons/oil-can';
import OldLantern from '~icons/game-icons/old-lantern';
import OpenBook from '~icons/game-icons/open-book';
import PerspectiveDiceSix from '~icons/game-icons/perspective-dice-six';
import RobberMask from '~icons/game-icons/robber-mask';
import RoundShield from '~icons/game-icons/round-shield';
import SafetyPin from '~icons/game-icons/safety-pin';
import Sandwich from '~icons/game-icons/sandwich';
import Shamrock from '~icons/game-icons/shamrock';
import SittingDog from '~icons/game-icons/sitting-dog';
import SkeletonKey from '~icons/game-icons/skeleton-key';
import Spectacles from '~icons/game-icons/spectacles';
import Stethoscope from '~icons/game-icons/stethoscope';
import StoneBlock from '~icons/game-icons/stone-block';
import SwapBag from '~icons/game-icons/swap-bag';
import Talk from '~icons/game-icons/talk';
import Teacher from '~icons/game-icons/teacher';
import ThreeLeaves from '~icons/game-icons/three-leaves';
import Toolbox from '~icons/game-icons/toolbox';
import Trident from '~icons/game-icons/trident';
import WalkingBoot from '~icons/game-icons/walking-boot';
import WaterBottle from '~icons/game-icons/water-bottle';
import Whirlwind from '~icons/game-icons/whirlwind';
import Whistle from '~icons/game-icons/whistle';
import Mitten from '~icons/game-icons/winter-gloves';
import Winter from '~icons/game-icons/witch-face';
import WizardFace from '~icons/game-icons/wizard-face';
import Wool from '~icons/game-icons/wool';
import WrappedSweet from '~icons/game-icons/wrapped-sweet';
import Yarn from '~icons/game-icons/yarn';
import { idOf, type Findable } from '../../../core/game/finds';
import type { Giver } from '../../../core/quest/kit';
import type { Gain } from '../../../core/quest/position';
import type { BoonId, FamilyId } from '../../../core/quest/stock/boons';
import { COMPANIONS, type CompanionId } from '../../../core/quest/stock/companions';
import type { HeroId } from '../../../core/quest/stock/heroes';
import type { FateId } from '../../../core/quest/stock/story';
import type { VillainId } from '../../../core/quest/stock/villains';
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
  fork: Trident,
  cocoa: CoffeeMug,
  pudding: Cupcake,
  peppermints: WrappedSweet,
  clock: AlarmClock,
  sledgehammer: FlatHammer,
  earmuffs: Headphones,
  eiderdown: Blanket,
  letter: Envelope,
  holly: ThreeLeaves,
  terrier: SittingDog,
  icicle: IceSpear,
  remark: Talk,
  sixpence: Coinflip,
  die: PerspectiveDiceSix,
  wishbone: CrossedBones,
  sweep: Broom,
  cat: Cat,
  heather: Clover,
};

const FATE_ICONS: Record<FateId, Icon> = {
  home: Fireplace,
  supper: Meal,
  stove: Stove,
  lodger: Armchair,
  frozen: Frozen,
};

const VILLAIN_LOOKS: Record<VillainId, Look> = {
  grabb: { icon: ExecutionerHood, hue: 25 },
  parsimony: { icon: Teacher, hue: 120 },
  rime: { icon: IceSpellCast, hue: 300 },
  hoar: { icon: WizardFace, hue: 330 },
  winter: { icon: Winter, hue: 225 },
  wind: { icon: Whirlwind, hue: 190 },
};

const HERO_LOOKS: Record<HeroId, Look> = {
  stoker: { icon: Miner, hue: 40 },
  burglar: { icon: RobberMask, hue: 280 },
  cook: { icon: Cook, hue: 130 },
  nanny: { icon: NunFace, hue: 340 },
};

export function lookOfHero(id: HeroId = 'stoker'): Look {
  return HERO_LOOKS[id];
}

const FAMILY_ICONS: Record<FamilyId, Icon> = {
  larder: CookingPot,
  tools: Toolbox,
  woollens: Yarn,
  spite: DevilMask,
  luck: Shamrock,
};

export function lookOfGiver({ kind, id }: Giver): Look {
  if (kind === 'family') return thingLook(FAMILY_ICONS[id as FamilyId], id);
  return kind === 'boon' ? lookOfBoon(id as BoonId) : lookOfCompanion(id as CompanionId);
}

function lookOfBoon(id: BoonId): Look {
  return thingLook(BOON_ICONS[id], id);
}

function lookOfCompanion(id: CompanionId): Look {
  return lookOfFriend(COMPANIONS[id].name);
}

/** The card of whatever in a prize or a purchase has one. */
export function lookOfGain({ boon, companion }: Gain): Look | undefined {
  return (boon && lookOfBoon(boon)) ?? (companion && lookOfCompanion(companion));
}

export function lookOfVillain(id: VillainId): Look {
  return VILLAIN_LOOKS[id];
}

export function lookOfFate(id: FateId): Look {
  return { icon: FATE_ICONS[id], hue: id === 'frozen' ? 235 : 50 };
}

export function lookOfFind({ find }: Findable): Look {
  const id = idOf(find);
  if (find.startsWith('villain:')) return lookOfVillain(id as VillainId);
  if (find.startsWith('quester:')) return lookOfHero(id as HeroId);
  if (find.startsWith('postman:')) return thingLook(Mailbox, id);
  if (find.startsWith('boon:')) return lookOfBoon(id as BoonId);
  return find.startsWith('companion:')
    ? lookOfCompanion(id as CompanionId)
    : lookOfFate(id as FateId);
}
