import Ant from '~icons/game-icons/ant';
import BadGnome from '~icons/game-icons/bad-gnome';
import Badger from '~icons/game-icons/badger';
import Bat from '~icons/game-icons/bat';
import Beaver from '~icons/game-icons/beaver';
import Bee from '~icons/game-icons/bee';
import Boar from '~icons/game-icons/boar';
import Bull from '~icons/game-icons/bull';
import Cat from '~icons/game-icons/cat';
import Chicken from '~icons/game-icons/chicken';
import Cow from '~icons/game-icons/cow';
import Crab from '~icons/game-icons/crab';
import Deer from '~icons/game-icons/deer';
import Donkey from '~icons/game-icons/donkey';
import Duck from '~icons/game-icons/duck';
import EarthWorm from '~icons/game-icons/earth-worm';
import Fox from '~icons/game-icons/fox';
import Frog from '~icons/game-icons/frog';
import Giant from '~icons/game-icons/giant';
import Goat from '~icons/game-icons/goat';
import Goose from '~icons/game-icons/goose';
import Hedgehog from '~icons/game-icons/hedgehog';
import Heron from '~icons/game-icons/heron';
import HorseHead from '~icons/game-icons/horse-head';
import LongLeggedSpider from '~icons/game-icons/long-legged-spider';
import Mole from '~icons/game-icons/mole';
import Owl from '~icons/game-icons/owl';
import PawPrint from '~icons/game-icons/paw-print';
import Pig from '~icons/game-icons/pig';
import Rabbit from '~icons/game-icons/rabbit';
import RamProfile from '~icons/game-icons/ram-profile';
import Rat from '~icons/game-icons/rat';
import Raven from '~icons/game-icons/raven';
import Rooster from '~icons/game-icons/rooster';
import Scarecrow from '~icons/game-icons/scarecrow';
import Seagull from '~icons/game-icons/seagull';
import Sheep from '~icons/game-icons/sheep';
import SittingDog from '~icons/game-icons/sitting-dog';
import Snail from '~icons/game-icons/snail';
import Squirrel from '~icons/game-icons/squirrel';
import Swan from '~icons/game-icons/swan';
import Tortoise from '~icons/game-icons/tortoise';
import type { Portrait } from '../../../core/modes/adventure/pictures';
import type { Creature } from '../../../core/modes/adventure/world';
import type { Icon } from '../../ui/icon';

const PORTRAITS: Record<Portrait, Icon> = {
  ant: Ant,
  badger: Badger,
  bat: Bat,
  beaver: Beaver,
  bee: Bee,
  boar: Boar,
  bull: Bull,
  cat: Cat,
  cow: Cow,
  crab: Crab,
  crow: Raven,
  dog: SittingDog,
  donkey: Donkey,
  duck: Duck,
  fox: Fox,
  frog: Frog,
  giant: Giant,
  gnome: BadGnome,
  goat: Goat,
  goose: Goose,
  hedgehog: Hedgehog,
  hen: Chicken,
  heron: Heron,
  horse: HorseHead,
  mole: Mole,
  owl: Owl,
  pig: Pig,
  rabbit: Rabbit,
  ram: RamProfile,
  rat: Rat,
  rooster: Rooster,
  scarecrow: Scarecrow,
  seagull: Seagull,
  sheep: Sheep,
  snail: Snail,
  spider: LongLeggedSpider,
  squirrel: Squirrel,
  stag: Deer,
  swan: Swan,
  tortoise: Tortoise,
  worm: EarthWorm,
};

export function portraitOf({ picture }: Creature): Icon {
  return picture ? PORTRAITS[picture] : PawPrint;
}
