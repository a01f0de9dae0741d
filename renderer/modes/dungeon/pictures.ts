import angler from '~icons/game-icons/angler-fish';
import cowl from '~icons/game-icons/cowled';
import crowd from '~icons/game-icons/meeple-group';
import dinosaur from '~icons/game-icons/dinosaur-rex';
import diver from '~icons/game-icons/diving-helmet';
import dodo from '~icons/game-icons/dodo';
import eel from '~icons/game-icons/eel';
import fish from '~icons/game-icons/tropical-fish';
import jellyfish from '~icons/game-icons/jellyfish';
import kraken from '~icons/game-icons/kraken-tentacle';
import maggot from '~icons/game-icons/maggot';
import mammoth from '~icons/game-icons/mammoth';
import maw from '~icons/game-icons/sharp-lips';
import medusa from '~icons/game-icons/medusa-head';
import monkey from '~icons/game-icons/monkey';
import octopus from '~icons/game-icons/octopus';
import officer from '~icons/game-icons/police-officer-head';
import origami from '~icons/game-icons/paper-crane';
import owl from '~icons/game-icons/barn-owl';
import oyster from '~icons/game-icons/oyster';
import parrot from '~icons/game-icons/parrot-head';
import puffer from '~icons/game-icons/porcupinefish';
import robot from '~icons/game-icons/mono-wheel-robot';
import scribe from '~icons/game-icons/monk-face';
import shark from '~icons/game-icons/shark-fin';
import siren from '~icons/game-icons/mermaid';
import sphinx from '~icons/game-icons/egyptian-sphinx';
import tick from '~icons/game-icons/tick';
import tome from '~icons/game-icons/evil-book';
import train from '~icons/game-icons/steam-locomotive';
import triton from '~icons/game-icons/triton-head';
import walker from '~icons/game-icons/walk';
import walrus from '~icons/game-icons/walrus-head';
import pier from '~icons/game-icons/anchor';
import columns from '~icons/game-icons/ancient-columns';
import anvil from '~icons/game-icons/anvil';
import gnome from '~icons/game-icons/bad-gnome';
import bath from '~icons/game-icons/bathtub';
import axe from '~icons/game-icons/battle-axe';
import muscle from '~icons/game-icons/biceps';
import egg from '~icons/game-icons/big-egg';
import cage from '~icons/game-icons/bird-cage';
import book from '~icons/game-icons/black-book';
import knight from '~icons/game-icons/black-knight-helm';
import blanket from '~icons/game-icons/blanket';
import boar from '~icons/game-icons/boar';
import books from '~icons/game-icons/bookshelf';
import knife from '~icons/game-icons/bowie-knife';
import sword from '~icons/game-icons/broadsword';
import broom from '~icons/game-icons/broom';
import campfire from '~icons/game-icons/campfire';
import altar from '~icons/game-icons/candles';
import cauldron from '~icons/game-icons/cauldron';
import cave from '~icons/game-icons/cave-entrance';
import barrels from '~icons/game-icons/cellar-barrels';
import shield from '~icons/game-icons/checked-shield';
import cheese from '~icons/game-icons/cheese-wedge';
import hammer from '~icons/game-icons/claw-hammer';
import clock from '~icons/game-icons/clock-tower';
import coffin from '~icons/game-icons/coffin';
import nail from '~icons/game-icons/coiled-nail';
import cook from '~icons/game-icons/cook';
import crab from '~icons/game-icons/crab';
import crane from '~icons/game-icons/crane';
import crowbar from '~icons/game-icons/crowbar';
import lich from '~icons/game-icons/crowned-skull';
import crystals from '~icons/game-icons/crystal-cluster';
import helmet from '~icons/game-icons/custodian-helmet';
import ring from '~icons/game-icons/diamond-ring';
import fossil from '~icons/game-icons/dinosaur-bones';
import dragon from '~icons/game-icons/dragon-head';
import boat from '~icons/game-icons/drakkar';
import corridor from '~icons/game-icons/dungeon-gate';
import eggs from '~icons/game-icons/egg-clutch';
import temple from '~icons/game-icons/egyptian-temple';
import lift from '~icons/game-icons/elevator';
import bat from '~icons/game-icons/evil-bat';
import topiary from '~icons/game-icons/evil-tree';
import bomb from '~icons/game-icons/fire-bottle';
import furnace from '~icons/game-icons/fireplace';
import ghost from '~icons/game-icons/floating-ghost';
import flowers from '~icons/game-icons/flower-pot';
import flute from '~icons/game-icons/flute';
import fountain from '~icons/game-icons/fountain';
import toad from '~icons/game-icons/frog';
import shirt from '~icons/game-icons/fur-shirt';
import gargoyle from '~icons/game-icons/gargoyle';
import gears from '~icons/game-icons/gears';
import giant from '~icons/game-icons/giant';
import goblin from '~icons/game-icons/goblin-head';
import golem from '~icons/game-icons/golem-head';
import goose from '~icons/game-icons/goose';
import piano from '~icons/game-icons/grand-piano';
import grapes from '~icons/game-icons/grapes';
import reaper from '~icons/game-icons/grim-reaper';
import heart from '~icons/game-icons/heart-plus';
import hedgehog from '~icons/game-icons/hedgehog';
import hook from '~icons/game-icons/hook';
import horseshoe from '~icons/game-icons/horseshoe';
import hound from '~icons/game-icons/hound';
import hourglass from '~icons/game-icons/hourglass';
import imp from '~icons/game-icons/imp';
import pudding from '~icons/game-icons/jelly';
import key from '~icons/game-icons/key';
import armour from '~icons/game-icons/leather-armor';
import boot from '~icons/game-icons/leather-boot';
import leech from '~icons/game-icons/leeching-worm';
import lever from '~icons/game-icons/lever';
import chest from '~icons/game-icons/locked-chest';
import lockers from '~icons/game-icons/lockers';
import magnet from '~icons/game-icons/magnet';
import mailbox from '~icons/game-icons/mailbox';
import jar from '~icons/game-icons/mason-jar';
import metronome from '~icons/game-icons/metronome';
import mimic from '~icons/game-icons/mimic-chest';
import wagon from '~icons/game-icons/mine-wagon';
import minotaur from '~icons/game-icons/minotaur';
import mole from '~icons/game-icons/mole';
import mummy from '~icons/game-icons/mummy-head';
import mushrooms from '~icons/game-icons/mushrooms';
import music from '~icons/game-icons/musical-notes';
import ogre from '~icons/game-icons/ogre';
import orc from '~icons/game-icons/orc-head';
import bench from '~icons/game-icons/park-bench';
import pie from '~icons/game-icons/pie-slice';
import apothecary from '~icons/game-icons/plague-doctor-profile';
import poison from '~icons/game-icons/poison-bottle';
import fumes from '~icons/game-icons/poison-cloud';
import mitre from '~icons/game-icons/pope-crown';
import gate from '~icons/game-icons/portculis';
import quill from '~icons/game-icons/quill-ink';
import rat from '~icons/game-icons/rat';
import raven from '~icons/game-icons/raven';
import bell from '~icons/game-icons/ringing-bell';
import burglar from '~icons/game-icons/robber';
import cultist from '~icons/game-icons/robe';
import die from '~icons/game-icons/rolling-dices';
import bridge from '~icons/game-icons/rope-bridge';
import potion from '~icons/game-icons/round-potion';
import lid from '~icons/game-icons/round-shield';
import runesword from '~icons/game-icons/rune-sword';
import salamander from '~icons/game-icons/salamander';
import cobra from '~icons/game-icons/sand-snake';
import mail from '~icons/game-icons/scale-mail';
import scales from '~icons/game-icons/scales';
import beetle from '~icons/game-icons/scarab-beetle';
import scroll from '~icons/game-icons/scroll-unfurled';
import zombie from '~icons/game-icons/shambling-zombie';
import valve from '~icons/game-icons/ship-wheel';
import shop from '~icons/game-icons/shop';
import skeleton from '~icons/game-icons/skeleton';
import slime from '~icons/game-icons/slime';
import volcano from '~icons/game-icons/smoking-volcano';
import snake from '~icons/game-icons/snake';
import serpent from '~icons/game-icons/snake-spiral';
import sock from '~icons/game-icons/socks';
import spectre from '~icons/game-icons/spectre';
import spider from '~icons/game-icons/spider-alt';
import pit from '~icons/game-icons/spiky-pit';
import spoon from '~icons/game-icons/spoon';
import stairs from '~icons/game-icons/stairs';
import stamp from '~icons/game-icons/stamper';
import elixir from '~icons/game-icons/standing-potion';
import statue from '~icons/game-icons/stone-bust';
import boulder from '~icons/game-icons/stone-sphere';
import throne from '~icons/game-icons/stone-throne';
import sunrise from '~icons/game-icons/sunrise';
import bag from '~icons/game-icons/swap-bag';
import desk from '~icons/game-icons/table';
import teapot from '~icons/game-icons/teapot';
import ticket from '~icons/game-icons/ticket';
import grave from '~icons/game-icons/tombstone';
import trilobite from '~icons/game-icons/trilobite';
import trumpet from '~icons/game-icons/trumpet';
import coins from '~icons/game-icons/two-coins';
import umbrella from '~icons/game-icons/umbrella';
import butler from '~icons/game-icons/vampire-cape';
import vampire from '~icons/game-icons/vampire-dracula';
import automaton from '~icons/game-icons/vintage-robot';
import bailiff from '~icons/game-icons/visored-helm';
import priest from '~icons/game-icons/warlock-hood';
import flask from '~icons/game-icons/water-flask';
import well from '~icons/game-icons/well';
import cell from '~icons/game-icons/window-bars';
import wolf from '~icons/game-icons/wolf-head';
import crates from '~icons/game-icons/wooden-crate';
import door from '~icons/game-icons/wooden-door';
import worm from '~icons/game-icons/worm-mouth';
import type { Position } from '../../../core/modes/dungeon/classic/position';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { endingOf, placeOf } from '../../../core/modes/dungeon/content/atlas';
import { isStory } from '../../../core/modes/dungeon/content/story';
import type { Art } from '../../../core/modes/dungeon/content/art';
import type { Campaign, Item, Room } from '../../../core/modes/dungeon/content/campaign';
import { ownPicture } from '../../table/own-picture';
import type { Icon } from '../../ui/icon';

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
  scales, shirt, sock, spoon, teapot, ticket, trumpet, umbrella, angler, cowl, crowd, dinosaur, diver, dodo, eel, fish, jellyfish, kraken, maggot, mammoth, maw, medusa, monkey, octopus, officer, origami, owl, oyster, parrot, puffer, robot, scribe, shark, siren, sphinx, tick, tome, train, triton, walker, walrus,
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

/** Of where the hero is. A story has none but those that its author chose. */
export function pictureOfPlace(position: Position, campaign: Campaign): Icon | undefined {
  // A conversation borrows whatever it does not have from the place where it is held.
  const subject = [
    ...(position.ending ? [endingOf(campaign, position.ending)] : []),
    placeOf(campaign, position.room).room,
    whereabouts(position, campaign).room,
  ].find(({ art, image }) => art ?? image);
  return !subject && isStory(campaign) ? undefined : pictureOf(campaign, subject ?? {});
}
