import BadGnome from '~icons/game-icons/bad-gnome';
import BrutalHelm from '~icons/game-icons/brutal-helm';
import Caveman from '~icons/game-icons/caveman';
import Coffin from '~icons/game-icons/coffin';
import CrystalShine from '~icons/game-icons/crystal-shine';
import Cyclops from '~icons/game-icons/cyclops';
import DoubleFaceMask from '~icons/game-icons/double-face-mask';
import ElbowPad from '~icons/game-icons/elbow-pad';
import ExecutionerHood from '~icons/game-icons/executioner-hood';
import Feather from '~icons/game-icons/feather';
import FriedEggs from '~icons/game-icons/fried-eggs';
import FrogMouthHelm from '~icons/game-icons/frog-mouth-helm';
import Giant from '~icons/game-icons/giant';
import GluttonousSmile from '~icons/game-icons/gluttonous-smile';
import Goblin from '~icons/game-icons/goblin';
import GoblinHead from '~icons/game-icons/goblin-head';
import GolemHead from '~icons/game-icons/golem-head';
import Gorilla from '~icons/game-icons/gorilla';
import IceGolem from '~icons/game-icons/ice-golem';
import LeatherVest from '~icons/game-icons/leather-vest';
import MetalGolemHead from '~icons/game-icons/metal-golem-head';
import Ogre from '~icons/game-icons/ogre';
import OldKing from '~icons/game-icons/old-king';
import OrcHead from '~icons/game-icons/orc-head';
import PerspectiveDiceSix from '~icons/game-icons/perspective-dice-six';
import PhilosopherBust from '~icons/game-icons/philosopher-bust';
import Pincers from '~icons/game-icons/pincers';
import Pitchfork from '~icons/game-icons/pitchfork';
import RockGolem from '~icons/game-icons/rock-golem';
import RoundShield from '~icons/game-icons/round-shield';
import RunningShoe from '~icons/game-icons/running-shoe';
import Sandwich from '~icons/game-icons/sandwich';
import SewingNeedle from '~icons/game-icons/sewing-needle';
import Slippers from '~icons/game-icons/slippers';
import Socks from '~icons/game-icons/socks';
import Spectacles from '~icons/game-icons/spectacles';
import SpikedShield from '~icons/game-icons/spiked-shield';
import StoneBlock from '~icons/game-icons/stone-block';
import StoneBust from '~icons/game-icons/stone-bust';
import TreeFace from '~icons/game-icons/tree-face';
import Troll from '~icons/game-icons/troll';
import VisoredHelm from '~icons/game-icons/visored-helm';
import Weight from '~icons/game-icons/weight';
import WitchFace from '~icons/game-icons/witch-face';
import type { CharacterId } from '../../../core/modes/troll/gauntlet/trolls';
import type { WareId } from '../../../core/modes/troll/gauntlet/wares';
import { thingLook, type Look } from '../../table/look';
import type { Icon } from '../../ui/icon';

export const HERO_LOOK: Look = { icon: VisoredHelm, hue: 240 };

export const TROLL_LOOKS: Record<CharacterId, Look> = {
  gravel: { icon: GolemHead, hue: 250 },
  nigel: { icon: GoblinHead, hue: 125 },
  marrow: { icon: WitchFace, hue: 45 },
  doze: { icon: Giant, hue: 275 },
  tally: { icon: Cyclops, hue: 200 },
  pleasant: { icon: BadGnome, hue: 20 },
  bramble: { icon: TreeFace, hue: 150 },
  derek: { icon: Goblin, hue: 330 },
  wobb: { icon: MetalGolemHead, hue: 230 },
  critic: { icon: PhilosopherBust, hue: 300 },
  nibbles: { icon: GluttonousSmile, hue: 60 },
  exciseman: { icon: ExecutionerHood, hue: 215 },
  doomgrinder: { icon: BrutalHelm, hue: 10 },
  maud: { icon: Ogre, hue: 345 },
  bonk: { icon: FrogMouthHelm, hue: 90 },
  agnes: { icon: RockGolem, hue: 70 },
  twins: { icon: DoubleFaceMask, hue: 170 },
  stan: { icon: Caveman, hue: 185 },
  flint: { icon: OrcHead, hue: 35 },
  original: { icon: Troll, hue: 140 },
  scree: { icon: OldKing, hue: 80 },
  basalt: { icon: StoneBust, hue: 310 },
  avalanche: { icon: IceGolem, hue: 220 },
  mam: { icon: Gorilla, hue: 0 },
};

const WARE_ICONS: Record<WareId, Icon> = {
  whetstone: StoneBlock,
  pommel: Weight,
  spectacles: Spectacles,
  lid: RoundShield,
  tacks: SpikedShield,
  vest: LeatherVest,
  breakfast: FriedEggs,
  sandwiches: Sandwich,
  plimsolls: RunningShoe,
  burial: Coffin,
  pliers: Pincers,
  sock: Socks,
  hatpin: SewingNeedle,
  slippers: Slippers,
  elbows: ElbowPad,
  feather: Feather,
  die: PerspectiveDiceSix,
  fork: Pitchfork,
  glass: CrystalShine,
};

export function lookOfWare(id: WareId): Look {
  return thingLook(WARE_ICONS[id], id);
}
