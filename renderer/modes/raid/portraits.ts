import Broadsword from '~icons/game-icons/broadsword';
import Cloaked from '~icons/game-icons/cloak-dagger';
import Daemon from '~icons/game-icons/daemon-skull';
import Reaper from '~icons/game-icons/grim-reaper';
import Healing from '~icons/game-icons/health-normal';
import Assassin from '~icons/game-icons/hooded-assassin';
import Hound from '~icons/game-icons/hound';
import Hydra from '~icons/game-icons/hydra';
import Ifrit from '~icons/game-icons/ifrit';
import Jester from '~icons/game-icons/jester-hat';
import Minotaur from '~icons/game-icons/minotaur';
import Nun from '~icons/game-icons/nun-face';
import Ogre from '~icons/game-icons/ogre';
import Overlord from '~icons/game-icons/overlord-helm';
import Golem from '~icons/game-icons/rock-golem';
import Zombie from '~icons/game-icons/shambling-zombie';
import Spectre from '~icons/game-icons/spectre';
import Dragon from '~icons/game-icons/spiked-dragon-head';
import SunPriest from '~icons/game-icons/sun-priest';
import Swordman from '~icons/game-icons/swordman';
import Shield from '~icons/game-icons/templar-shield';
import Witch from '~icons/game-icons/witch-face';
import Wizard from '~icons/game-icons/wizard-face';
import Stag from '~icons/game-icons/stag-head';
import Wyvern from '~icons/game-icons/wyvern';
import Cyclops from '~icons/game-icons/cyclops';
import Troll from '~icons/game-icons/troll';
import Giant from '~icons/game-icons/giant';
import Automaton from '~icons/game-icons/robot-golem';
import Goat from '~icons/game-icons/goat';
import Ram from '~icons/game-icons/ram';
import Bull from '~icons/game-icons/bull';
import Boar from '~icons/game-icons/boar';
import Bear from '~icons/game-icons/bear-head';
import Cat from '~icons/game-icons/cat';
import Rat from '~icons/game-icons/rat';
import Swan from '~icons/game-icons/swan';
import Goose from '~icons/game-icons/goose';
import Raven from '~icons/game-icons/raven';
import Songbird from '~icons/game-icons/sparrow';
import Phoenix from '~icons/game-icons/dove';
import Harpy from '~icons/game-icons/harpy';
import Shark from '~icons/game-icons/shark-jaws';
import Kraken from '~icons/game-icons/giant-squid';
import Crab from '~icons/game-icons/sad-crab';
import Tortoise from '~icons/game-icons/tortoise';
import Frog from '~icons/game-icons/frog';
import Slug from '~icons/game-icons/grasping-slug';
import Spider from '~icons/game-icons/hanging-spider';
import Scorpion from '~icons/game-icons/scorpion';
import Snake from '~icons/game-icons/snake';
import Medusa from '~icons/game-icons/medusa-head';
import Gargoyle from '~icons/game-icons/gargoyle';
import Mummy from '~icons/game-icons/mummy-head';
import Skeleton from '~icons/game-icons/skeleton';
import Vampire from '~icons/game-icons/vampire-dracula';
import Imp from '~icons/game-icons/imp';
import Goblin from '~icons/game-icons/goblin-head';
import Scarecrow from '~icons/game-icons/scarecrow';
import Tree from '~icons/game-icons/evil-tree';
import Mushroom from '~icons/game-icons/spotted-mushroom';
import Keg from '~icons/game-icons/barrel';
import Cannon from '~icons/game-icons/cannon';
import Knight from '~icons/game-icons/black-knight-helm';
import Headsman from '~icons/game-icons/executioner-hood';
import Bishop from '~icons/game-icons/pope-crown';
import Duchess from '~icons/game-icons/queen-crown';
import Doctor from '~icons/game-icons/plague-doctor-profile';
import Cultist from '~icons/game-icons/cultist';
import Bowman from '~icons/game-icons/bowman';
import Fencer from '~icons/game-icons/fencer';
import Barbarian from '~icons/game-icons/barbarian';
import Bandit from '~icons/game-icons/bandit';
import type { Fighter } from '../../../core/modes/raid/classic/roster';
import type { Verb } from '../../../core/modes/raid/content/scenario';
import type { Icon } from '../../ui/icon';

export const VERB_ICONS: Record<Verb, Icon> = { attack: Broadsword, heal: Healing, defend: Shield };

// The files hold no art, so a portrait goes by what a name or a class suggests.
const BOSS_LIKENESSES: readonly [RegExp, Icon][] = [
  [/\bbob\b|zombie|shemp/i, Zombie],
  [/stag\b/i, Stag],
  [/arthas|lich|king|lord(?! cuff)|duke/i, Overlord],
  [/dragon|drake|wyrm/i, Dragon],
  [/wyvern/i, Wyvern],
  [/witch|\bhag\b|crone|mother/i, Witch],
  [/cyclops|one-eyed/i, Cyclops],
  [/troll/i, Troll],
  [/hengist|horsa/i, Giant],
  [/ogre|giant|mangler|\b(lunk|gog|hob)\b/i, Ogre],
  [/sexton|reaper|death/i, Reaper],
  [/abbess|\bnun\b/i, Nun],
  [/cinder|fire|flame/i, Ifrit],
  [/hound|wolf/i, Hound],
  [/fool|jester/i, Jester],
  [/chancellor|wizard|sorcer/i, Wizard],
  [/\bjack\b|iron golem/i, Automaton],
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
  [/raven|\bcrow\b/i, Raven],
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
  [/stheno|euryale|gorgon|medusa/i, Medusa],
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
  [/roaring meg|long tom|cannon/i, Cannon],
  [/knight/i, Knight],
  [/headsman|bailiff/i, Headsman],
  [/bishop/i, Bishop],
  [/duchess/i, Duchess],
  [/doctor/i, Doctor],
  [/acolyte/i, Cultist],
  [/bowman|archer/i, Bowman],
  [/captain|ruffle|cuff/i, Fencer],
  [/\bulf\b|cudgel|attendant/i, Barbarian],
  [/\bboy\b|gunner|keeper|trainer/i, Bandit],
];
const OTHER_BOSSES = [Daemon, Minotaur, Hydra, Spectre, Golem, Dragon];
const MEMBERS: Record<Verb, Icon> = { attack: Assassin, heal: SunPriest, defend: Swordman };

export function portraitOf({ isBoss, name, className, bestVerb, seat }: Fighter): Icon {
  if (isBoss) {
    const likeness = BOSS_LIKENESSES.find(([pattern]) => pattern.test(name))?.[1];
    return likeness ?? OTHER_BOSSES[seat % OTHER_BOSSES.length] ?? Daemon;
  }
  if (/mage|wizard|warlock/i.test(className)) return Wizard;
  // Rogues come in pairs, and should not look like twins.
  return bestVerb === 'attack' && seat % 2 === 0 ? Cloaked : MEMBERS[bestVerb];
}
