import BadGnome from '~icons/game-icons/bad-gnome';
import BrutalHelm from '~icons/game-icons/brutal-helm';
import Caveman from '~icons/game-icons/caveman';
import Cyclops from '~icons/game-icons/cyclops';
import DoubleFaceMask from '~icons/game-icons/double-face-mask';
import ExecutionerHood from '~icons/game-icons/executioner-hood';
import FrogMouthHelm from '~icons/game-icons/frog-mouth-helm';
import Giant from '~icons/game-icons/giant';
import GluttonousSmile from '~icons/game-icons/gluttonous-smile';
import Goblin from '~icons/game-icons/goblin';
import GoblinHead from '~icons/game-icons/goblin-head';
import GolemHead from '~icons/game-icons/golem-head';
import MetalGolemHead from '~icons/game-icons/metal-golem-head';
import Ogre from '~icons/game-icons/ogre';
import OrcHead from '~icons/game-icons/orc-head';
import PhilosopherBust from '~icons/game-icons/philosopher-bust';
import RockGolem from '~icons/game-icons/rock-golem';
import TreeFace from '~icons/game-icons/tree-face';
import Troll from '~icons/game-icons/troll';
import VisoredHelm from '~icons/game-icons/visored-helm';
import WitchFace from '~icons/game-icons/witch-face';
import type { TrollId } from '../../../core/modes/troll/gauntlet/trolls';
import type { Look } from '../../table/look';

export const HERO_LOOK: Look = { icon: VisoredHelm, hue: 240 };

export const TROLL_LOOKS: Record<TrollId, Look> = {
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
};
