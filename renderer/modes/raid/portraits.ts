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
import type { Fighter } from '../../../core/modes/raid/roster';
import type { Verb } from '../../../core/modes/raid/scenario';
import type { Icon } from '../../ui/icon';

export const VERB_ICONS: Record<Verb, Icon> = { attack: Broadsword, heal: Healing, defend: Shield };

// The files hold no art, so a portrait goes by what a name or a class suggests.
const BOSS_LIKENESSES: readonly [RegExp, Icon][] = [
  [/\bbob\b|zombie|shemp/i, Zombie],
  [/arthas|lich|king|lord/i, Overlord],
  [/dragon|drake|wyrm/i, Dragon],
  [/witch|\bhag\b|crone|mother/i, Witch],
  [/ogre|troll|giant|\b(lunk|gog)\b/i, Ogre],
  [/sexton|reaper|death/i, Reaper],
  [/abbess|\bnun\b/i, Nun],
  [/cinder|fire|flame/i, Ifrit],
  [/hound|wolf/i, Hound],
  [/fool|jester/i, Jester],
  [/chancellor|wizard|sorcer/i, Wizard],
  [/golem|stone|coloss/i, Golem],
  [/ghost|wraith|shade|spectre/i, Spectre],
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
