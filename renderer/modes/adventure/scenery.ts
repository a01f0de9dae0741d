import Ambulance from '~icons/game-icons/ambulance';
import Anchor from '~icons/game-icons/anchor';
import AncientRuins from '~icons/game-icons/ancient-ruins';
import Barn from '~icons/game-icons/barn';
import Bathtub from '~icons/game-icons/bathtub';
import Bed from '~icons/game-icons/bed';
import Beehive from '~icons/game-icons/beehive';
import BerryBush from '~icons/game-icons/berry-bush';
import BirchTrees from '~icons/game-icons/birch-trees';
import Bookshelf from '~icons/game-icons/bookshelf';
import BusStop from '~icons/game-icons/bus-stop';
import CampingTent from '~icons/game-icons/camping-tent';
import Canoe from '~icons/game-icons/canoe';
import Caravan from '~icons/game-icons/caravan';
import Carousel from '~icons/game-icons/carousel';
import Carrot from '~icons/game-icons/carrot';
import Castle from '~icons/game-icons/castle';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import Church from '~icons/game-icons/church';
import CookingPot from '~icons/game-icons/cooking-pot';
import Desk from '~icons/game-icons/desk';
import DirectionSigns from '~icons/game-icons/direction-signs';
import Dolmen from '~icons/game-icons/dolmen';
import Elevator from '~icons/game-icons/elevator';
import Factory from '~icons/game-icons/factory';
import FarmTractor from '~icons/game-icons/farm-tractor';
import Flowers from '~icons/game-icons/flowers';
import Forest from '~icons/game-icons/forest';
import FruitTree from '~icons/game-icons/fruit-tree';
import Gears from '~icons/game-icons/gears';
import GolfFlag from '~icons/game-icons/golf-flag';
import Greenhouse from '~icons/game-icons/greenhouse';
import HighGrass from '~icons/game-icons/high-grass';
import Hills from '~icons/game-icons/hills';
import Hospital from '~icons/game-icons/hospital';
import House from '~icons/game-icons/house';
import Lighthouse from '~icons/game-icons/lighthouse';
import LilyPads from '~icons/game-icons/lily-pads';
import Lockers from '~icons/game-icons/lockers';
import Maze from '~icons/game-icons/maze';
import Medicines from '~icons/game-icons/medicines';
import MedievalPavilion from '~icons/game-icons/medieval-pavilion';
import Microscope from '~icons/game-icons/microscope';
import ModernCity from '~icons/game-icons/modern-city';
import MountainRoad from '~icons/game-icons/mountain-road';
import Mushrooms from '~icons/game-icons/mushrooms';
import Oak from '~icons/game-icons/oak';
import ParkBench from '~icons/game-icons/park-bench';
import PineTree from '~icons/game-icons/pine-tree';
import Railway from '~icons/game-icons/railway';
import RanchGate from '~icons/game-icons/ranch-gate';
import Reed from '~icons/game-icons/reed';
import River from '~icons/game-icons/river';
import Rocket from '~icons/game-icons/rocket';
import SandCastle from '~icons/game-icons/sand-castle';
import ServerRack from '~icons/game-icons/server-rack';
import Shop from '~icons/game-icons/shop';
import Stairs from '~icons/game-icons/stairs';
import StoneBridge from '~icons/game-icons/stone-bridge';
import StoneBust from '~icons/game-icons/stone-bust';
import StonePath from '~icons/game-icons/stone-path';
import StoneTower from '~icons/game-icons/stone-tower';
import Sundial from '~icons/game-icons/sundial';
import Sunrise from '~icons/game-icons/sunrise';
import Swamp from '~icons/game-icons/swamp';
import TrashCan from '~icons/game-icons/trash-can';
import Village from '~icons/game-icons/village';
import WaterFountain from '~icons/game-icons/water-fountain';
import WaterMill from '~icons/game-icons/water-mill';
import Waterfall from '~icons/game-icons/waterfall';
import Well from '~icons/game-icons/well';
import Wheat from '~icons/game-icons/wheat';
import WillowTree from '~icons/game-icons/willow-tree';
import Windmill from '~icons/game-icons/windmill';
import WoodCabin from '~icons/game-icons/wood-cabin';
import WoodenDoor from '~icons/game-icons/wooden-door';
import WoodenFence from '~icons/game-icons/wooden-fence';
import type { Colour } from '../../../core/modes/adventure/content/traits';
import type { Scenery } from '../../../core/modes/adventure/content/pictures';
import type { Room } from '../../../core/modes/adventure/content/world';
import type { Icon } from '../../ui/icon';

export const REGION_HUES: Record<Colour, number> = {
  green: 145,
  teal: 185,
  blue: 240,
  purple: 305,
  pink: 355,
  rust: 40,
  gold: 85,
  olive: 115,
  grey: 270,
};

const GRASS = 135;
const WATER = 225;
const EARTH = 80;
const BLOSSOM = 350;
const STONE = 285;

const SCENERY: Record<Scenery, readonly [icon: Icon, hue: number]> = {
  ambulance: [Ambulance, STONE],
  anchor: [Anchor, WATER],
  barn: [Barn, EARTH],
  bath: [Bathtub, STONE],
  bed: [Bed, STONE],
  bench: [ParkBench, GRASS],
  bins: [TrashCan, STONE],
  birches: [BirchTrees, GRASS],
  boat: [Canoe, WATER],
  books: [Bookshelf, STONE],
  brambles: [BerryBush, BLOSSOM],
  bridge: [StoneBridge, WATER],
  'bus-stop': [BusStop, STONE],
  camp: [CampingTent, GRASS],
  caravan: [Caravan, EARTH],
  castle: [Castle, STONE],
  cave: [CaveEntrance, STONE],
  church: [Church, STONE],
  city: [ModernCity, STONE],
  clock: [Sundial, EARTH],
  computers: [ServerRack, STONE],
  desk: [Desk, STONE],
  door: [WoodenDoor, STONE],
  factory: [Factory, STONE],
  fair: [Carousel, BLOSSOM],
  fence: [WoodenFence, GRASS],
  flowers: [Flowers, BLOSSOM],
  fountain: [WaterFountain, WATER],
  gate: [RanchGate, GRASS],
  gears: [Gears, STONE],
  golf: [GolfFlag, GRASS],
  greenhouse: [Greenhouse, GRASS],
  hills: [Hills, GRASS],
  hives: [Beehive, EARTH],
  hospital: [Hospital, STONE],
  house: [House, EARTH],
  hut: [WoodCabin, EARTH],
  kitchen: [CookingPot, STONE],
  laboratory: [Microscope, STONE],
  lift: [Elevator, STONE],
  lighthouse: [Lighthouse, WATER],
  lockers: [Lockers, STONE],
  marsh: [Swamp, GRASS],
  maze: [Maze, GRASS],
  meadow: [HighGrass, GRASS],
  medicines: [Medicines, STONE],
  mill: [WaterMill, WATER],
  mountain: [MountainRoad, STONE],
  mushrooms: [Mushrooms, BLOSSOM],
  oak: [Oak, GRASS],
  orchard: [FruitTree, BLOSSOM],
  pines: [PineTree, GRASS],
  pond: [LilyPads, WATER],
  railway: [Railway, STONE],
  reeds: [Reed, WATER],
  river: [River, WATER],
  road: [StonePath, EARTH],
  rocket: [Rocket, STONE],
  ruins: [AncientRuins, STONE],
  sandcastle: [SandCastle, EARTH],
  shop: [Shop, STONE],
  signpost: [DirectionSigns, EARTH],
  stairs: [Stairs, STONE],
  statue: [StoneBust, STONE],
  stones: [Dolmen, STONE],
  sunrise: [Sunrise, EARTH],
  tent: [MedievalPavilion, BLOSSOM],
  tower: [StoneTower, STONE],
  tractor: [FarmTractor, EARTH],
  vegetables: [Carrot, GRASS],
  village: [Village, EARTH],
  waterfall: [Waterfall, WATER],
  well: [Well, WATER],
  wheat: [Wheat, EARTH],
  willow: [WillowTree, WATER],
  windmill: [Windmill, EARTH],
  wood: [Forest, GRASS],
};

/** A room's art, and the hue that lights its scene and tints its part of the map. */
export function sceneryOf({ picture, type }: Room, isThemed = false): { icon: Icon; hue: number } {
  const usual = isThemed ? 'door' : type === 'goal' ? 'sunrise' : 'meadow';
  const [icon, hue] = SCENERY[picture ?? usual];
  return { icon, hue };
}
