import AlienStare from '~icons/game-icons/alien-stare';
import Ant from '~icons/game-icons/ant';
import AstronautHelmet from '~icons/game-icons/astronaut-helmet';
import BadGnome from '~icons/game-icons/bad-gnome';
import Badger from '~icons/game-icons/badger';
import Bat from '~icons/game-icons/bat';
import Beaver from '~icons/game-icons/beaver';
import Bee from '~icons/game-icons/bee';
import Boar from '~icons/game-icons/boar';
import Bull from '~icons/game-icons/bull';
import Butterfly from '~icons/game-icons/butterfly';
import CamelHead from '~icons/game-icons/camel-head';
import Cat from '~icons/game-icons/cat';
import Caterpillar from '~icons/game-icons/caterpillar';
import Chicken from '~icons/game-icons/chicken';
import Cook from '~icons/game-icons/cook';
import Cow from '~icons/game-icons/cow';
import Crab from '~icons/game-icons/crab';
import Cricket from '~icons/game-icons/cricket';
import Deer from '~icons/game-icons/deer';
import DoctorFace from '~icons/game-icons/doctor-face';
import Donkey from '~icons/game-icons/donkey';
import Duck from '~icons/game-icons/duck';
import EagleHead from '~icons/game-icons/eagle-head';
import EarthWorm from '~icons/game-icons/earth-worm';
import Eel from '~icons/game-icons/eel';
import Flamingo from '~icons/game-icons/flamingo';
import Fly from '~icons/game-icons/fly';
import Fox from '~icons/game-icons/fox';
import Frog from '~icons/game-icons/frog';
import Ghost from '~icons/game-icons/ghost';
import Giant from '~icons/game-icons/giant';
import Goat from '~icons/game-icons/goat';
import Goose from '~icons/game-icons/goose';
import Hedgehog from '~icons/game-icons/hedgehog';
import Heron from '~icons/game-icons/heron';
import HorseHead from '~icons/game-icons/horse-head';
import Jellyfish from '~icons/game-icons/jellyfish';
import Ladybug from '~icons/game-icons/ladybug';
import Lion from '~icons/game-icons/lion';
import LongLeggedSpider from '~icons/game-icons/long-legged-spider';
import Mole from '~icons/game-icons/mole';
import NurseFemale from '~icons/game-icons/nurse-female';
import Octopus from '~icons/game-icons/octopus';
import OldKing from '~icons/game-icons/old-king';
import Owl from '~icons/game-icons/owl';
import ParrotHead from '~icons/game-icons/parrot-head';
import PawPrint from '~icons/game-icons/paw-print';
import Pig from '~icons/game-icons/pig';
import PirateCaptain from '~icons/game-icons/pirate-captain';
import PoliceOfficerHead from '~icons/game-icons/police-officer-head';
import Rabbit from '~icons/game-icons/rabbit';
import RamProfile from '~icons/game-icons/ram-profile';
import Rat from '~icons/game-icons/rat';
import Raven from '~icons/game-icons/raven';
import Rooster from '~icons/game-icons/rooster';
import Salmon from '~icons/game-icons/salmon';
import ScarabBeetle from '~icons/game-icons/scarab-beetle';
import Scarecrow from '~icons/game-icons/scarecrow';
import Seagull from '~icons/game-icons/seagull';
import Sheep from '~icons/game-icons/sheep';
import Shrimp from '~icons/game-icons/shrimp';
import SittingDog from '~icons/game-icons/sitting-dog';
import Snail from '~icons/game-icons/snail';
import Snake from '~icons/game-icons/snake';
import Sparrow from '~icons/game-icons/sparrow';
import Spy from '~icons/game-icons/spy';
import Squirrel from '~icons/game-icons/squirrel';
import Swan from '~icons/game-icons/swan';
import Teacher from '~icons/game-icons/teacher';
import Tortoise from '~icons/game-icons/tortoise';
import VintageRobot from '~icons/game-icons/vintage-robot';
import Virus from '~icons/game-icons/virus';
import Walk from '~icons/game-icons/walk';
import WalrusHead from '~icons/game-icons/walrus-head';
import WizardFace from '~icons/game-icons/wizard-face';
import WolfHead from '~icons/game-icons/wolf-head';
import type { Portrait } from '../../../core/modes/adventure/content/pictures';
import type { Creature } from '../../../core/modes/adventure/content/world';
import type { Icon } from '../../ui/icon';

const PORTRAITS: Record<Portrait, Icon> = {
  alien: AlienStare,
  ant: Ant,
  astronaut: AstronautHelmet,
  badger: Badger,
  bat: Bat,
  beaver: Beaver,
  bee: Bee,
  beetle: ScarabBeetle,
  boar: Boar,
  bull: Bull,
  camel: CamelHead,
  cat: Cat,
  caterpillar: Caterpillar,
  cook: Cook,
  cow: Cow,
  crab: Crab,
  cricket: Cricket,
  crow: Raven,
  doctor: DoctorFace,
  dog: SittingDog,
  donkey: Donkey,
  duck: Duck,
  eagle: EagleHead,
  eel: Eel,
  fish: Salmon,
  flamingo: Flamingo,
  fly: Fly,
  fox: Fox,
  frog: Frog,
  germ: Virus,
  ghost: Ghost,
  giant: Giant,
  gnome: BadGnome,
  goat: Goat,
  goose: Goose,
  hedgehog: Hedgehog,
  hen: Chicken,
  heron: Heron,
  horse: HorseHead,
  jellyfish: Jellyfish,
  king: OldKing,
  ladybird: Ladybug,
  lion: Lion,
  mole: Mole,
  moth: Butterfly,
  nurse: NurseFemale,
  octopus: Octopus,
  officer: PoliceOfficerHead,
  owl: Owl,
  parrot: ParrotHead,
  pig: Pig,
  pirate: PirateCaptain,
  rabbit: Rabbit,
  ram: RamProfile,
  rat: Rat,
  robot: VintageRobot,
  rooster: Rooster,
  scarecrow: Scarecrow,
  seagull: Seagull,
  sheep: Sheep,
  shrimp: Shrimp,
  snail: Snail,
  snake: Snake,
  sparrow: Sparrow,
  spider: LongLeggedSpider,
  spy: Spy,
  squirrel: Squirrel,
  stag: Deer,
  swan: Swan,
  teacher: Teacher,
  tortoise: Tortoise,
  walker: Walk,
  walrus: WalrusHead,
  wizard: WizardFace,
  wolf: WolfHead,
  worm: EarthWorm,
};

export function portraitOf({ picture }: Pick<Creature, 'picture'>): Icon {
  return picture ? PORTRAITS[picture] : PawPrint;
}
