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
import type { Art } from '../../../core/modes/dungeon/art';
import type { Item, Monster, Room } from '../../../core/modes/dungeon/campaign';
import type { Icon } from '../../ui/icon';

// prettier-ignore
export const PICTURES: Record<Art, Icon> = {
  altar, barrels, boat, books, boulder, bridge, cage, campfire, cauldron, cave, cell, chest,
  clock, coffin, columns, corridor, crane, crates, desk, door, eggs, furnace, gate, grave,
  lockers, pier, pit, shop, stairs, statue, sunrise, temple, throne, valve, well, bat, cobra,
  crab, cultist, dragon, ghost, goblin, golem, knight, leech, mimic, ogre, orc, priest, rat,
  serpent, skeleton, slime, snake, spider, toad, wolf, armour, axe, bag, bomb, cheese, coins, crowbar,
  egg, elixir, flute, hook, key, mail, mitre, potion, quill, ring, runesword, scroll, shield,
  stamp, sword,
};

const ITEM_ART: Record<Item['kind'], Art> = {
  key: 'key',
  weapon: 'sword',
  armour: 'armour',
  potion: 'potion',
  bomb: 'bomb',
};

export function artOfItem({ art, kind }: Item): Art {
  return art ?? ITEM_ART[kind];
}

export function artOfRoom({ art }: Room): Art {
  return art ?? 'door';
}

export function artOfMonster({ art }: Monster): Art {
  return art ?? 'ogre';
}
