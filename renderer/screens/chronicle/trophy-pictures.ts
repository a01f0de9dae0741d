import Bed from '~icons/game-icons/bed';
import BlackBook from '~icons/game-icons/black-book';
import Boots from '~icons/game-icons/boots';
import Broadsword from '~icons/game-icons/broadsword';
import Calendar from '~icons/game-icons/calendar';
import Compass from '~icons/game-icons/compass';
import Crown from '~icons/game-icons/crown';
import CrownedSkull from '~icons/game-icons/crowned-skull';
import ExitDoor from '~icons/game-icons/exit-door';
import Fireplace from '~icons/game-icons/fireplace';
import Flowers from '~icons/game-icons/flowers';
import Hiking from '~icons/game-icons/hiking';
import HotMeal from '~icons/game-icons/hot-meal';
import ImperialCrown from '~icons/game-icons/imperial-crown';
import Keyring from '~icons/game-icons/keyring';
import Ladder from '~icons/game-icons/ladder';
import Lockpicks from '~icons/game-icons/lockpicks';
import Medal from '~icons/game-icons/medal';
import Medallist from '~icons/game-icons/medallist';
import Mustache from '~icons/game-icons/mustache';
import Newspaper from '~icons/game-icons/newspaper';
import NightSleep from '~icons/game-icons/night-sleep';
import Person from '~icons/game-icons/person';
import QuillInk from '~icons/game-icons/quill-ink';
import Run from '~icons/game-icons/run';
import ShamblingZombie from '~icons/game-icons/shambling-zombie';
import Snowflake2 from '~icons/game-icons/snowflake-2';
import Spectacles from '~icons/game-icons/spectacles';
import Stack from '~icons/game-icons/stack';
import Stairs from '~icons/game-icons/stairs';
import Steps from '~icons/game-icons/3d-stairs';
import Sun from '~icons/game-icons/sun';
import Sundial from '~icons/game-icons/sundial';
import Sunset from '~icons/game-icons/sunset';
import SwapBag from '~icons/game-icons/swap-bag';
import SwordClash from '~icons/game-icons/sword-clash';
import TatteredBanner from '~icons/game-icons/tattered-banner';
import ThreeFriends from '~icons/game-icons/three-friends';
import ThroneKing from '~icons/game-icons/throne-king';
import TicTacToe from '~icons/game-icons/tic-tac-toe';
import TreasureMap from '~icons/game-icons/treasure-map';
import Troll from '~icons/game-icons/troll';
import TwoCoins from '~icons/game-icons/two-coins';
import Well from '~icons/game-icons/well';
import WoodenChair from '~icons/game-icons/wooden-chair';
import WoodenDoor from '~icons/game-icons/wooden-door';
import type { TrophyId } from '../../../core/records/trophies';
import type { Icon } from '../../ui/icon';

export const TROPHY_PICTURES: Record<TrophyId, Icon> = {
  'troll-slain': Troll,
  'two-blows': SwordClash,
  discretion: Run,
  paid: TwoCoins,
  unslain: Bed,
  early: NightSleep,
  whisker: Mustache,
  campaign: Sun,
  clerk: QuillInk,
  everyone: ExitDoor,
  endings: BlackBook,
  descent: Stairs,
  heroes: ThreeFriends,
  'tier-4': Well,
  'tier-8': CrownedSkull,
  rattling: SwapBag,
  gold: Medal,
  ladder: Ladder,
  golds: Medallist,
  bob: ShamblingZombie,
  throne: ThroneKing,
  'last-stand': TatteredBanner,
  survivor: Person,
  'sight-reader': Spectacles,
  wednesday: Calendar,
  hike: Hiking,
  'too-nice': Flowers,
  expedition: Compass,
  'long-expedition': TreasureMap,
  dusk: Sunset,
  wordsmith: Broadsword,
  'tile-1024': Stack,
  'tile-2048': Crown,
  'tile-4096': ImperialCrown,
  'small-board': TicTacToe,
  staircase: Steps,
  'last-slide': Lockpicks,
  quest: Fireplace,
  'all-five': Keyring,
  unbeaten: Boots,
  company: WoodenChair,
  supper: HotMeal,
  'deep-winter': Snowflake2,
  'every-door': WoodenDoor,
  daily: Newspaper,
  'full-day': Sundial,
};
