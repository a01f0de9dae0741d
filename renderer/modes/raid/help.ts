import OverlordHelm from '~icons/game-icons/overlord-helm';
import Pointing from '~icons/game-icons/pointing';
import TemplarShield from '~icons/game-icons/templar-shield';
import HealthNormal from '~icons/game-icons/health-normal';
import StarMedal from '~icons/game-icons/star-medal';
import ScrollUnfurled from '~icons/game-icons/scroll-unfurled';
import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  lessons: [
    [
      OverlordHelm,
      'Nothing is random',
      'Each turn the bosses do what their cards say, and then each of your party acts once. Bring every boss to 0 health before your last member falls.',
    ],
    [
      Pointing,
      'See the turn first',
      'Choose a card, and point at whoever is to get it. The arrows and the bars show the turn, as if the rest of your party waited.',
    ],
    [
      TemplarShield,
      'Defend',
      'To defend is to taunt: a boss that hits its target turns on the defender, whose armour is all that protects them.',
    ],
    [HealthNormal, 'Heal', 'A heal costs 10 mana, which never returns.'],
    [
      StarMedal,
      'Medals',
      'Bronze is for a victory, silver for one in par, and gold for par with enough health left. Fewer turns score better, and then more health.',
    ],
    [
      ScrollUnfurled,
      'Your own',
      'The workshop changes a party, whose members may each have 20 points of powers. WorldOfTextCraft’s files and logs can be dropped on the window.',
    ],
  ],
  glossary: [
    { name: 'par', meaning: 'the fewest turns in which this raid can be won.' },
    { name: 'armour', meaning: 'taken off every blow.', forms: ['armour'] },
    {
      name: 'mana',
      meaning: 'what heals are paid with, at 10 each. It never returns.',
      forms: ['mana'],
    },
    {
      name: 'taunt',
      meaning: 'makes the defender that boss’s target, until someone else taunts it.',
      forms: ['taunt', 'taunts', 'taunted'],
    },
    {
      name: 'target',
      meaning: 'whom a boss hits when its move names nobody. Taunting changes it.',
    },
  ],
  keys: [
    [['Enter', 'y'], 'Begin the battle'],
    [['a', 'h', 'd'], 'Choose Attack, Heal or Defend'],
    [['1', '9'], 'Act on the boss or friend with that number'],
    [['o'], 'Let the card be played on either side'],
    [['w'], 'Wait'],
    [['Enter'], 'Repeat this member’s last action'],
    [['r'], 'Repeat the whole turn; one undo takes it back'],
    [['p', 's', 'f'], 'The player script: play or pause, one step, fast'],
    [['l'], 'Battle report'],
  ],
};
