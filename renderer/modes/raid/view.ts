import { raid } from '../../../core/modes/raid/mode';
import type { Happening, Options, Position } from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import type { ModeView } from '../../table/mode-view';
import type { Cue } from '../../ui/sound';
import { raidDoor } from './door';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'attack') return happening.amount > 0 ? 'hit' : 'block';
  const cues: Partial<Record<Happening['type'], Cue>> = {
    heal: 'heal',
    defend: 'block',
    wasted: 'miss',
    fell: 'hurt',
  };
  return cues[happening.type];
}

export const raidView: ModeView<Options, Scenario, Position, Happening> = {
  ...raidDoor,
  mode: raid,
  help: {
    rules: [
      'Bring every boss to 0 HP before your last member falls. Nothing is random: each turn the bosses follow their script, and then each living member takes one action.',
      'An attack does its power minus the receiver’s defense. A heal costs 10 mana, which never returns. To defend is to taunt: the boss turns on the defender, whose defense is all that protects them.',
      'A member’s three powers may total 20. One who has more is punished: no powers, and 1 HP.',
      'The fewest turns to victory score best, and then the most HP left. Short of victory, the lower the boss, the better.',
      'New game has the scenarios and the party builder. WorldOfTextCraft’s party, boss and script files, and its logs, can be opened or dropped on the window.',
    ],
    keys: [
      [['a', 'h', 'd'], 'Choose attack, heal or defend'],
      [['1', '9'], 'Act on the first to the ninth receiver'],
      [['o'], 'List the other side too'],
      [['Enter'], 'Repeat this member’s last action'],
      [['r'], 'Repeat the whole turn'],
      [['p', 's', 'f'], 'The player script: play or pause, one step, fast'],
      [['l'], 'Battle report'],
    ],
  },
  wideForm: true,
  Screen,
  NewGame,
  cue,
};
