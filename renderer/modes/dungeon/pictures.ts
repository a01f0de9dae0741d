import altar from '~icons/game-icons/candles';
import barrels from '~icons/game-icons/cellar-barrels';
import boat from '~icons/game-icons/drakkar';
import books from '~icons/game-icons/bookshelf';
import boulder from '~icons/game-icons/stone-sphere';
import bridge from '~icons/game-icons/rope-bridge';
import cage from '~icons/game-icons/bird-cage';
import campfire from '~icons/game-icons/campfire';
import cauldron from '~icons/game-icons/cauldron';
import cave from '~icons/game-icons/cave-entrance';
import cell from '~icons/game-icons/window-bars';
import chest from '~icons/game-icons/locked-chest';
import clock from '~icons/game-icons/clock-tower';
import coffin from '~icons/game-icons/coffin';
import columns from '~icons/game-icons/ancient-columns';
import corridor from '~icons/game-icons/dungeon-gate';
import crane from '~icons/game-icons/crane';
import crates from '~icons/game-icons/wooden-crate';
import desk from '~icons/game-icons/table';
import door from '~icons/game-icons/wooden-door';
import eggs from '~icons/game-icons/egg-clutch';
import furnace from '~icons/game-icons/fireplace';
import gate from '~icons/game-icons/portculis';
import grave from '~icons/game-icons/tombstone';
import lockers from '~icons/game-icons/lockers';
import pier from '~icons/game-icons/anchor';
import pit from '~icons/game-icons/spiky-pit';
import shop from '~icons/game-icons/shop';
import stairs from '~icons/game-icons/stairs';
import statue from '~icons/game-icons/stone-bust';
import sunrise from '~icons/game-icons/sunrise';
import temple from '~icons/game-icons/egyptian-temple';
import throne from '~icons/game-icons/stone-throne';
import valve from '~icons/game-icons/ship-wheel';
import well from '~icons/game-icons/well';
import bat from '~icons/game-icons/evil-bat';
import cobra from '~icons/game-icons/sand-snake';
import crab from '~icons/game-icons/crab';
import cultist from '~icons/game-icons/robe';
import dragon from '~icons/game-icons/dragon-head';
import ghost from '~icons/game-icons/floating-ghost';
import goblin from '~icons/game-icons/goblin-head';
import golem from '~icons/game-icons/rock-golem';
import knight from '~icons/game-icons/black-knight-helm';
import leech from '~icons/game-icons/leeching-worm';
import mimic from '~icons/game-icons/mimic-chest';
import ogre from '~icons/game-icons/ogre';
import orc from '~icons/game-icons/orc-head';
import priest from '~icons/game-icons/warlock-hood';
import rat from '~icons/game-icons/rat';
import serpent from '~icons/game-icons/snake-spiral';
import skeleton from '~icons/game-icons/skeleton';
import slime from '~icons/game-icons/slime';
import snake from '~icons/game-icons/snake';
import spider from '~icons/game-icons/spider-alt';
import toad from '~icons/game-icons/frog';
import wolf from '~icons/game-icons/wolf-head';
import armour from '~icons/game-icons/leather-armor';
import axe from '~icons/game-icons/battle-axe';
import bag from '~icons/game-icons/swap-bag';
import bomb from '~icons/game-icons/fire-bottle';
import cheese from '~icons/game-icons/cheese-wedge';
import coins from '~icons/game-icons/two-coins';
import crowbar from '~icons/game-icons/crowbar';
import egg from '~icons/game-icons/big-egg';
import elixir from '~icons/game-icons/standing-potion';
import flute from '~icons/game-icons/flute';
import hook from '~icons/game-icons/hook';
import key from '~icons/game-icons/key';
import mail from '~icons/game-icons/scale-mail';
import mitre from '~icons/game-icons/pope-crown';
import potion from '~icons/game-icons/round-potion';
import quill from '~icons/game-icons/quill-ink';
import ring from '~icons/game-icons/diamond-ring';
import runesword from '~icons/game-icons/rune-sword';
import scroll from '~icons/game-icons/scroll-unfurled';
import shield from '~icons/game-icons/checked-shield';
import stamp from '~icons/game-icons/stamper';
import sword from '~icons/game-icons/broadsword';
import anvil from '~icons/game-icons/anvil';
import bath from '~icons/game-icons/bathtub';
import bench from '~icons/game-icons/park-bench';
import crystals from '~icons/game-icons/crystal-cluster';
import flowers from '~icons/game-icons/flower-pot';
import fountain from '~icons/game-icons/fountain';
import gears from '~icons/game-icons/gears';
import lever from '~icons/game-icons/lever';
import lift from '~icons/game-icons/elevator';
import mailbox from '~icons/game-icons/mailbox';
import mushrooms from '~icons/game-icons/mushrooms';
import piano from '~icons/game-icons/grand-piano';
import wagon from '~icons/game-icons/mine-wagon';
import apothecary from '~icons/game-icons/plague-doctor-profile';
import automaton from '~icons/game-icons/vintage-robot';
import bailiff from '~icons/game-icons/swordman';
import beetle from '~icons/game-icons/scarab-beetle';
import boar from '~icons/game-icons/boar';
import burglar from '~icons/game-icons/robber';
import butler from '~icons/game-icons/vampire-cape';
import cook from '~icons/game-icons/cook';
import fossil from '~icons/game-icons/dinosaur-bones';
import fumes from '~icons/game-icons/poison-cloud';
import gargoyle from '~icons/game-icons/gargoyle';
import giant from '~icons/game-icons/giant';
import gnome from '~icons/game-icons/bad-gnome';
import goose from '~icons/game-icons/goose';
import hound from '~icons/game-icons/hound';
import imp from '~icons/game-icons/imp';
import lich from '~icons/game-icons/crowned-skull';
import minotaur from '~icons/game-icons/minotaur';
import mole from '~icons/game-icons/mole';
import mummy from '~icons/game-icons/mummy-head';
import pudding from '~icons/game-icons/jelly';
import raven from '~icons/game-icons/raven';
import reaper from '~icons/game-icons/grim-reaper';
import salamander from '~icons/game-icons/salamander';
import spectre from '~icons/game-icons/spectre';
import topiary from '~icons/game-icons/evil-tree';
import trilobite from '~icons/game-icons/trilobite';
import vampire from '~icons/game-icons/vampire-dracula';
import volcano from '~icons/game-icons/smoking-volcano';
import worm from '~icons/game-icons/worm-mouth';
import zombie from '~icons/game-icons/shambling-zombie';
import bell from '~icons/game-icons/ringing-bell';
import blanket from '~icons/game-icons/blanket';
import book from '~icons/game-icons/black-book';
import boot from '~icons/game-icons/leather-boot';
import broom from '~icons/game-icons/broom';
import die from '~icons/game-icons/rolling-dices';
import flask from '~icons/game-icons/water-flask';
import grapes from '~icons/game-icons/grapes';
import hammer from '~icons/game-icons/claw-hammer';
import heart from '~icons/game-icons/heart-plus';
import hedgehog from '~icons/game-icons/hedgehog';
import helmet from '~icons/game-icons/custodian-helmet';
import horseshoe from '~icons/game-icons/horseshoe';
import hourglass from '~icons/game-icons/hourglass';
import jar from '~icons/game-icons/mason-jar';
import knife from '~icons/game-icons/bowie-knife';
import lid from '~icons/game-icons/round-shield';
import magnet from '~icons/game-icons/magnet';
import metronome from '~icons/game-icons/metronome';
import muscle from '~icons/game-icons/biceps';
import music from '~icons/game-icons/musical-notes';
import nail from '~icons/game-icons/coiled-nail';
import pie from '~icons/game-icons/pie-slice';
import poison from '~icons/game-icons/poison-bottle';
import scales from '~icons/game-icons/scales';
import shirt from '~icons/game-icons/fur-shirt';
import sock from '~icons/game-icons/socks';
import spoon from '~icons/game-icons/spoon';
import teapot from '~icons/game-icons/teapot';
import ticket from '~icons/game-icons/ticket';
import trumpet from '~icons/game-icons/trumpet';
import umbrella from '~icons/game-icons/umbrella';
import type { Art } from '../../../core/modes/dungeon/content/art';
import type { Campaign, Item, Monster, Room } from '../../../core/modes/dungeon/content/campaign';
import type { Icon } from '../../ui/icon';
import { ownPicture } from '../../ui/own-picture';

// prettier-ignore
export const PICTURES: Record<Art, Icon> = {
  altar, barrels, boat, books, boulder, bridge, cage, campfire, cauldron, cave, cell, chest,
  clock, coffin, columns, corridor, crane, crates, desk, door, eggs, furnace, gate, grave,
  lockers, pier, pit, shop, stairs, statue, sunrise, temple, throne, valve, well, bat, cobra,
  crab, cultist, dragon, ghost, goblin, golem, knight, leech, mimic, ogre, orc, priest, rat,
  serpent, skeleton, slime, snake, spider, toad, wolf, armour, axe, bag, bomb, cheese, coins,
  crowbar, egg, elixir, flute, hook, key, mail, mitre, potion, quill, ring, runesword, scroll,
  shield, stamp, sword, anvil, bath, bench, crystals, flowers, fountain, gears, lever, lift,
  mailbox, mushrooms, piano, wagon, apothecary, automaton, bailiff, beetle, boar, burglar, butler,
  cook, fossil, fumes, gargoyle, giant, gnome, goose, hound, imp, lich, minotaur, mole, mummy,
  pudding, raven, reaper, salamander, spectre, topiary, trilobite, vampire, volcano, worm, zombie,
  bell, blanket, book, boot, broom, die, flask, grapes, hammer, heart, hedgehog, helmet,
  horseshoe, hourglass, jar, knife, lid, magnet, metronome, muscle, music, nail, pie, poison,
  scales, shirt, sock, spoon, teapot, ticket, trumpet, umbrella,
};

type Pictured = Pick<Room, 'art' | 'image'>;

const ITEM_ART: Record<Item['kind'], Art> = {
  key: 'key',
  weapon: 'sword',
  armour: 'armour',
  potion: 'potion',
  bomb: 'bomb',
  training: 'muscle',
  skill: 'runesword',
  relic: 'ring',
};

export function artOfItem({ art, kind }: Item): Art {
  return art ?? ITEM_ART[kind];
}

/** The author's own picture of something, or else its art. A room's is usually a door. */
export function pictureOf(campaign: Campaign, { art, image }: Pictured, usual: Art = 'door'): Icon {
  return ownPicture(campaign, { image }) ?? PICTURES[art ?? usual];
}

export function pictureOfItem(campaign: Campaign, item: Item): Icon {
  return pictureOf(campaign, item, artOfItem(item));
}

export function pictureOfMonster(campaign: Campaign, monster: Monster): Icon {
  return pictureOf(campaign, monster, 'ogre');
}
