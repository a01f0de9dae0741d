import { compact, maxBy } from 'es-toolkit';
import Bandit from '~icons/game-icons/bandit';
import Barbarian from '~icons/game-icons/barbarian';
import Keg from '~icons/game-icons/barrel';
import Bear from '~icons/game-icons/bear-head';
import Beard from '~icons/game-icons/beard';
import Knight from '~icons/game-icons/black-knight-helm';
import Boar from '~icons/game-icons/boar';
import Bowman from '~icons/game-icons/bowman';
import Broadsword from '~icons/game-icons/broadsword';
import Bull from '~icons/game-icons/bull';
import Cannon from '~icons/game-icons/cannon';
import CaptainHatProfile from '~icons/game-icons/captain-hat-profile';
import Cat from '~icons/game-icons/cat';
import Cloaked from '~icons/game-icons/cloak-dagger';
import Cook from '~icons/game-icons/cook';
import Cowled from '~icons/game-icons/cowled';
import CrestedHelmet from '~icons/game-icons/crested-helmet';
import CrowDive from '~icons/game-icons/crow-dive';
import Cultist from '~icons/game-icons/cultist';
import Cyclops from '~icons/game-icons/cyclops';
import Daemon from '~icons/game-icons/daemon-skull';
import DoctorFace from '~icons/game-icons/doctor-face';
import Phoenix from '~icons/game-icons/dove';
import DwarfFace from '~icons/game-icons/dwarf-face';
import Tree from '~icons/game-icons/evil-tree';
import Headsman from '~icons/game-icons/executioner-hood';
import Farmer from '~icons/game-icons/farmer';
import Fencer from '~icons/game-icons/fencer';
import FieldGun from '~icons/game-icons/field-gun';
import Frog from '~icons/game-icons/frog';
import Gargoyle from '~icons/game-icons/gargoyle';
import Giant from '~icons/game-icons/giant';
import Kraken from '~icons/game-icons/giant-squid';
import Goat from '~icons/game-icons/goat';
import Goblin from '~icons/game-icons/goblin-head';
import Golem from '~icons/game-icons/golem-head';
import Goose from '~icons/game-icons/goose';
import Slug from '~icons/game-icons/grasping-slug';
import Reaper from '~icons/game-icons/grim-reaper';
import Spider from '~icons/game-icons/hanging-spider';
import Harpy from '~icons/game-icons/harpy';
import Healing from '~icons/game-icons/health-normal';
import HeavyHelm from '~icons/game-icons/heavy-helm';
import Hood from '~icons/game-icons/hood';
import Assassin from '~icons/game-icons/hooded-assassin';
import HoodedFigure from '~icons/game-icons/hooded-figure';
import Hoodie from '~icons/game-icons/hoodie';
import Hound from '~icons/game-icons/hound';
import Hydra from '~icons/game-icons/hydra';
import Ifrit from '~icons/game-icons/ifrit';
import Imp from '~icons/game-icons/imp';
import Jester from '~icons/game-icons/jester-hat';
import KenkuHead from '~icons/game-icons/kenku-head';
import MechaHead from '~icons/game-icons/mecha-head';
import Medusa from '~icons/game-icons/medusa-head';
import MetalGolemHead from '~icons/game-icons/metal-golem-head';
import Minotaur from '~icons/game-icons/minotaur';
import MonkFace from '~icons/game-icons/monk-face';
import Mummy from '~icons/game-icons/mummy-head';
import NinjaHead from '~icons/game-icons/ninja-head';
import NinjaMask from '~icons/game-icons/ninja-mask';
import Nun from '~icons/game-icons/nun-face';
import Ogre from '~icons/game-icons/ogre';
import Overlord from '~icons/game-icons/overlord-helm';
import PirateCaptain from '~icons/game-icons/pirate-captain';
import Doctor from '~icons/game-icons/plague-doctor-profile';
import PoliceOfficerHead from '~icons/game-icons/police-officer-head';
import Bishop from '~icons/game-icons/pope-crown';
import Duchess from '~icons/game-icons/queen-crown';
import Ram from '~icons/game-icons/ram';
import Rat from '~icons/game-icons/rat';
import Raven from '~icons/game-icons/raven';
import Robber from '~icons/game-icons/robber';
import Automaton from '~icons/game-icons/robot-golem';
import Crab from '~icons/game-icons/sad-crab';
import Scarecrow from '~icons/game-icons/scarecrow';
import Scorpion from '~icons/game-icons/scorpion';
import Zombie from '~icons/game-icons/shambling-zombie';
import Shark from '~icons/game-icons/shark-jaws';
import Skeleton from '~icons/game-icons/skeleton';
import Snake from '~icons/game-icons/snake';
import SnakeTotem from '~icons/game-icons/snake-totem';
import Songbird from '~icons/game-icons/sparrow';
import SpartanHelmet from '~icons/game-icons/spartan-helmet';
import Spectre from '~icons/game-icons/spectre';
import Dragon from '~icons/game-icons/spiked-dragon-head';
import Mushroom from '~icons/game-icons/spotted-mushroom';
import Stag from '~icons/game-icons/stag-head';
import SunPriest from '~icons/game-icons/sun-priest';
import Swan from '~icons/game-icons/swan';
import Swordwoman from '~icons/game-icons/swordwoman';
import Shield from '~icons/game-icons/templar-shield';
import Tortoise from '~icons/game-icons/tortoise';
import Troll from '~icons/game-icons/troll';
import Vampire from '~icons/game-icons/vampire-dracula';
import VikingHead from '~icons/game-icons/viking-head';
import VikingHelmet from '~icons/game-icons/viking-helmet';
import VisoredHelm from '~icons/game-icons/visored-helm';
import Witch from '~icons/game-icons/witch-face';
import Wizard from '~icons/game-icons/wizard-face';
import WomanElfFace from '~icons/game-icons/woman-elf-face';
import Wyvern from '~icons/game-icons/wyvern';
import { memoize } from '../../../core/memoize';
import { rosterOf, type Fighter, type Seat } from '../../../core/modes/raid/classic/roster';
import type { BuiltIn } from '../../../core/modes/raid/content/built-in';
import type { Scenario, Verb } from '../../../core/modes/raid/content/scenario';
import { present } from '../../../core/present';
import { faceLook, type Look } from '../../table/look';
import { ownPicture } from '../../table/own-picture';
import type { Icon } from '../../ui/icon';

export const VERB_ICONS: Record<Verb, Icon> = { attack: Broadsword, heal: Healing, defend: Shield };

// The files hold no art, so a portrait goes by what a name or a class suggests.
const BOSS_LIKENESSES: readonly [RegExp, ...Icon[]][] = [
  [/\bbob\b|zombie|shemp/i, Zombie],
  [/stag\b/i, Stag],
  [/arthas|lich|king|lord(?! cuff)|duke/i, Overlord],
  [/dragon|drake|wyrm/i, Dragon],
  [/wyvern/i, Wyvern],
  [/witch|\bhag\b|crone|mother/i, Witch],
  [/cyclops|one-eyed/i, Cyclops],
  [/troll/i, Troll],
  [/hengist|horsa/i, Giant, VikingHead],
  [/ogre|giant|mangler|\b(lunk|gog|hob)\b/i, Ogre],
  [/sexton|reaper|death/i, Reaper],
  [/abbess|\bnun\b/i, Nun],
  [/cinder|fire|flame/i, Ifrit],
  [/hound|wolf/i, Hound],
  [/fool|jester/i, Jester],
  [/chancellor|wizard|sorcer/i, Wizard],
  [/\bjack\b|iron golem/i, Automaton, MetalGolemHead, MechaHead],
  [/golem|stone|coloss/i, Golem],
  [/ghost|wraith|shade|spectre|banshee/i, Spectre],
  [/goat/i, Goat],
  [/\bram\b/i, Ram],
  [/\bbull\b/i, Bull],
  [/\bboar\b/i, Boar],
  [/\bbear\b/i, Bear],
  [/\bcat\b/i, Cat],
  [/\brats?\b/i, Rat],
  [/swan/i, Swan],
  [/goose/i, Goose],
  [/raven|\bcrow\b/i, Raven, KenkuHead, CrowDive],
  [/canary/i, Songbird],
  [/phoenix/i, Phoenix],
  [/harpy/i, Harpy],
  [/shark/i, Shark],
  [/kraken|squid/i, Kraken],
  [/crab/i, Crab],
  [/tortoise/i, Tortoise],
  [/toad|frog/i, Frog],
  [/slug/i, Slug],
  [/spider/i, Spider],
  [/scorpion/i, Scorpion],
  [/adder|snake|serpent/i, Snake],
  [/hydra/i, Hydra],
  [/stheno|euryale|gorgon|medusa/i, Medusa, SnakeTotem],
  [/gargoyle/i, Gargoyle],
  [/mummy/i, Mummy],
  [/skeleton|crier/i, Skeleton],
  [/\bcount\b|vampire/i, Vampire],
  [/\bimp\b/i, Imp],
  [/goblin/i, Goblin],
  [/scarecrow/i, Scarecrow],
  [/\btree\b/i, Tree],
  [/puffball/i, Mushroom],
  [/\bkeg\b/i, Keg],
  [/roaring meg|long tom|cannon/i, Cannon, FieldGun],
  [/knight/i, Knight],
  [/headsman|bailiff/i, Headsman],
  [/bishop/i, Bishop],
  [/duchess/i, Duchess],
  [/doctor/i, Doctor],
  [/acolyte/i, Cultist],
  [/bowman|archer/i, Bowman],
  [/captain|ruffle|cuff/i, Fencer, PirateCaptain, CaptainHatProfile],
  [/\bulf\b|cudgel|attendant/i, Barbarian],
  [/\bboy\b|gunner|keeper|trainer/i, Bandit, Farmer],
];
const OTHER_BOSSES = [Daemon, Minotaur, Hydra, Spectre, Golem, Dragon];
/** Those who are met again and again, on the ladder and on the quest. */
const FAMILIAR_FACES = new Map(
  Object.entries<Icon>({
    Pip: Hood,
    Wren: WomanElfFace,
    Hob: DwarfFace,
    'Brother Moss': MonkFace,
    'Big Annis': Swordwoman,
    Agnes: Nun,
    'Mother Agnes': Nun,
    Fitch: Robber,
    Maud: PoliceOfficerHead,
    Quince: DoctorFace,
    Nettle: NinjaHead,
    Osbert: Beard,
    Dilys: Cook,
    Rook: VisoredHelm,
  }),
);

const MEMBERS: Record<Verb, readonly Icon[]> = {
  attack: [Assassin, Cloaked, Cowled, NinjaMask, Hoodie, HoodedFigure],
  heal: [SunPriest, Wizard, MonkFace, Nun],
  defend: [CrestedHelmet, VikingHelmet, SpartanHelmet, HeavyHelm],
};

export function likenessesOf({
  isBoss,
  name,
  className,
  bestVerb,
}: Pick<Fighter, 'isBoss' | 'name' | 'className' | 'bestVerb'>): Icon[] {
  if (!isBoss)
    return compact([
      FAMILIAR_FACES.get(name),
      /mage|wizard|warlock/i.test(className) && Wizard,
      ...MEMBERS[bestVerb],
    ]);
  const [, ...likenesses] = BOSS_LIKENESSES.find(([pattern]) => pattern.test(name)) ?? [];
  return [...likenesses, ...OTHER_BOSSES];
}

/** By seat. Each has the likeliest face that nobody before them has taken. */
const looksOf = memoize((scenario: Scenario): Look[] => {
  const taken = new Set<Icon>();
  return rosterOf(scenario).fighters.map((fighter) => {
    const likenesses = likenessesOf(fighter);
    const icon =
      likenesses.find((each) => !taken.has(each)) ??
      likenesses[fighter.seat % likenesses.length] ??
      Daemon;
    taken.add(icon);
    return faceLook(ownPicture(scenario, fighter) ?? icon, fighter.name);
  });
});

export function lookAt(scenario: Scenario, seat: Seat): Look {
  return present(looksOf(scenario)[seat]);
}

export function lookOfFriend(name: string): Look {
  return faceLook(FAMILIAR_FACES.get(name) ?? Assassin, name);
}

/** A raid has the face of its largest boss. */
export function lookOfRaid(raid: BuiltIn): Look {
  const scenario = raid.scenario();
  return lookAt(scenario, maxBy(rosterOf(scenario).bosses, ({ maxHp }) => maxHp)?.seat ?? 0);
}
