import Abacus from '~icons/game-icons/abacus';
import Anvil from '~icons/game-icons/anvil';
import BattleAxe from '~icons/game-icons/battle-axe';
import Bed from '~icons/game-icons/bed';
import DoughRoller from '~icons/game-icons/dough-roller';
import HandBag from '~icons/game-icons/hand-bag';
import KnifeFork from '~icons/game-icons/knife-fork';
import Ladle from '~icons/game-icons/ladle';
import PokerHand from '~icons/game-icons/poker-hand';
import QuillInk from '~icons/game-icons/quill-ink';
import RingingBell from '~icons/game-icons/ringing-bell';
import Slingshot from '~icons/game-icons/slingshot';
import SpikedMace from '~icons/game-icons/spiked-mace';
import StoneSpear from '~icons/game-icons/stone-spear';
import Stamper from '~icons/game-icons/stamper';
import StoneBlock from '~icons/game-icons/stone-block';
import ThornyVine from '~icons/game-icons/thorny-vine';
import Umbrella from '~icons/game-icons/umbrella';
import Warhammer from '~icons/game-icons/warhammer';
import WoodenDoor from '~icons/game-icons/wooden-door';
import type { TrollId } from '../../../../core/modes/troll/gauntlet/trolls';
import type { Icon } from '../../../ui/icon';

/** What each troll carries, and the colour of its stretch of the cave. */
export const LOOKS: Record<TrollId, { readonly prop: Icon; readonly hue: number }> = {
  gravel: { prop: StoneBlock, hue: 250 },
  nigel: { prop: Slingshot, hue: 125 },
  marrow: { prop: Ladle, hue: 45 },
  doze: { prop: Bed, hue: 275 },
  tally: { prop: Abacus, hue: 200 },
  pleasant: { prop: Umbrella, hue: 20 },
  bramble: { prop: ThornyVine, hue: 140 },
  derek: { prop: PokerHand, hue: 330 },
  wobb: { prop: Anvil, hue: 230 },
  critic: { prop: QuillInk, hue: 300 },
  nibbles: { prop: KnifeFork, hue: 60 },
  exciseman: { prop: Stamper, hue: 215 },
  doomgrinder: { prop: Warhammer, hue: 10 },
  maud: { prop: DoughRoller, hue: 345 },
  bonk: { prop: RingingBell, hue: 90 },
  agnes: { prop: WoodenDoor, hue: 70 },
  twins: { prop: SpikedMace, hue: 170 },
  stan: { prop: StoneSpear, hue: 185 },
  flint: { prop: HandBag, hue: 35 },
  original: { prop: BattleAxe, hue: 140 },
};
