import { withHeroName } from '../../content/placeholders';
import { say, type Line } from '../../game/story';
import { endingOf, itemOf, monsterIn, placeOf, poolOf } from './atlas';
import type { MonsterMove } from './campaign';
import type { DungeonSetup, Happening } from './position';
import { describeDeed, describeGains, describeItem } from './power-words';
import { isCharted } from './routes';

/** What each move is called when it is coming, and what the player should know about it. */
export const THREATS: Record<MonsterMove, { name: string; meaning: string }> = {
  either: { name: 'Attack or defend', meaning: 'even chances' },
  attack: { name: 'Attack', meaning: 'one ordinary blow' },
  defend: { name: 'Defend', meaning: 'it will not strike' },
  wait: { name: 'Wait', meaning: 'it will not strike' },
  smash: { name: 'Smash', meaning: 'double AP, unless you defend' },
  flurry: { name: 'Flurry', meaning: 'two blows; a guard meets both' },
  drain: { name: 'Drain', meaning: 'it heals by the damage it deals' },
  curse: { name: 'Curse', meaning: '1 to 6 damage, whatever your defense' },
  steal: { name: 'Steal', meaning: 'it takes gold in place of health' },
  grab: { name: 'Grab', meaning: 'no guard helps; double AP if you defend' },
  jeer: { name: 'Jeer', meaning: 'you lose all your focus' },
  mend: { name: 'Mend', meaning: 'it heals 1 to 6, and shakes off poison' },
};

const CLOSE_READING =
  'Pick a numbered choice, and read closely: the dungeon master seldom wastes a detail.';
const OPEN_RULES =
  'Choose your way across the map. Monsters show their moves, choices show their terms, and wounds stay with you.';

const FOCUS_RULE = 'In battle, defending earns focus, and skills spend it.';

const VERBS: Partial<Record<MonsterMove, string>> = {
  smash: 'smashes',
  drain: 'bites',
  curse: 'curses',
  grab: 'grabs',
};

function changed(amount: number, unit: string, gain: string, loss: string): Line {
  return amount > 0
    ? say(`You ${gain} ${amount} ${unit}.`, 'good')
    : say(`You ${loss} ${-amount} ${unit}.`, 'bad');
}

export function narrate(happening: Happening, setup: DungeonSetup): Line[] {
  const { name } = setup.options;
  return linesOf(happening, setup).map((line) => ({
    ...line,
    text: withHeroName(line.text, name),
  }));
}

function linesOf(happening: Happening, { content }: DungeonSetup): Line[] {
  const voice = (text: string | undefined): Line[] => (text ? [say(text, 'scene')] : []);
  switch (happening.type) {
    case 'opened': {
      const rules = content.dungeons[0]?.charted ? OPEN_RULES : CLOSE_READING;
      return [say(`${content.title}. ${rules}${content.hero.focus ? ` ${FOCUS_RULE}` : ''}`)];
    }
    case 'descended': {
      const { depth, dungeon } = placeOf(content, happening.room);
      const part = isCharted(happening, content) ? 'Floor' : 'Dungeon';
      return [say(`${part} ${depth}: ${dungeon.name}`, 'heading')];
    }
    case 'entered': {
      const { text, again = text } = placeOf(content, happening.room).room;
      return voice(happening.text ?? (happening.again ? again : text));
    }
    case 'chose':
      return [say(happening.text, 'speech')];
    case 'told':
      return voice(happening.text);
    case 'late':
      return [say('Too late!', 'bad')];
    case 'gold':
      return [changed(happening.amount, 'GP', 'gain', 'part with')];
    case 'health':
      return [changed(happening.amount, 'HP', 'recover', 'lose')];
    case 'xp':
      return [say(`You gain ${happening.amount} XP.`, 'good')];
    case 'raised': {
      const news = happening.level ? `You reach level ${happening.level}!` : 'You grow stronger!';
      return [say(`${news} ${describeGains(happening.gains)}`.trim(), 'good')];
    }
    case 'gained':
      return [say(`Into your pack: ${describeItem(itemOf(content, happening.item))}`, 'good')];
    case 'parted':
      return [say(`Out of your pack: ${itemOf(content, happening.item).name}.`)];
    case 'drank': {
      const { name } = itemOf(content, happening.item);
      return [say(`You drink the ${name} and recover ${happening.amount} HP.`, 'good')];
    }
    case 'threw': {
      const { name } = itemOf(content, happening.item);
      return [say(`You throw the ${name} for ${happening.amount} damage.`, 'good')];
    }
    case 'rolled': {
      const { roll, needs } = happening;
      return [say(`You need ${needs}, and roll ${roll}.`, roll >= needs ? 'good' : 'bad')];
    }
    case 'met': {
      const { name, hp, ap, dp, about = '' } = monsterIn(content, happening.room);
      return [say(`Battle! ${name}: ${hp} HP, ${ap} AP, ${dp} DP. ${about}`.trim(), 'status')];
    }
    case 'threatened': {
      if (happening.move === 'either') return [];
      const { name, meaning } = THREATS[happening.move];
      const tell = monsterIn(content, happening.room).tells?.[happening.move] ?? '';
      return [say(`${tell} Its next move: ${name} (${meaning}).`.trim(), 'status')];
    }
    case 'struck': {
      const { monster, move, roll, damage, warded } = happening;
      const ward = warded ? ` Your ward takes ${warded}.` : '';
      const text = monster
        ? `${monster} ${VERBS[move] ?? 'attacks'}, rolls ${roll} and deals ${damage} damage.${ward}`
        : `You attack, roll ${roll} and deal ${damage} damage.`;
      return [say(text, damage === 0 ? 'plain' : monster ? 'bad' : 'good')];
    }
    case 'guarded': {
      const { monster, roll, defense, focus } = happening;
      return [
        say(
          monster
            ? `${monster} defends, rolls ${roll} and has ${defense} defense.`
            : `You defend, roll ${roll} and have ${defense} defense.${focus ? ` +${focus} focus.` : ''}`,
        ),
      ];
    }
    case 'waited':
      return [say(`${happening.monster} lets the turn go by.`)];
    case 'stole': {
      const { monster, roll, amount } = happening;
      const haul = amount > 0 ? `${amount} GP` : 'nothing';
      return [say(`${monster} steals, rolls ${roll} and gets ${haul}.`, amount ? 'bad' : 'plain')];
    }
    case 'fed':
      return [say(`${happening.monster} recovers ${happening.amount} HP.`, 'bad')];
    case 'spiked':
      return happening.amount > 0
        ? [say(`Striking at its guard costs you ${happening.amount} HP.`, 'bad')]
        : [say('Your ward takes the spikes.')];
    case 'worked': {
      const { power, times } = happening;
      const text = `${itemOf(content, power.item).name}: ${describeDeed(power, times)}.`;
      return [say(text, power.cost > 0 ? 'good' : 'status')];
    }
    case 'sickened':
      return [say(`Poison takes ${happening.amount} HP from ${happening.monster}.`, 'good')];
    case 'reeled':
      return [say(`${happening.monster} reels, and loses its move.`, 'good')];
    case 'raged':
      return [say(`${happening.monster} grows angrier, and has ${happening.ap} AP.`, 'bad')];
    case 'jeered':
      return happening.amount > 0
        ? [say(`${happening.monster} jeers, and you lose ${happening.amount} focus.`, 'bad')]
        : [say(`${happening.monster} jeers, but you had nothing in mind.`)];
    case 'tended': {
      const cure = happening.poison > 0 ? ', and shakes off the poison' : '';
      return [say(`${happening.monster} sees to its wounds${cure}.`)];
    }
    case 'revived': {
      const { name } = itemOf(content, happening.item);
      return [say(`The ${name} is used up, and you are not: ${happening.amount} HP.`, 'good')];
    }
    case 'fled':
      return [say('You turn and run.')];
    case 'bested':
      return [say('You are beaten, and come round with 1 HP.', 'bad')];
    case 'offered': {
      const { name, text } = poolOf(content, happening.pool);
      return [...voice(happening.text ?? text), say(`Take your choice of ${name}.`, 'status')];
    }
    case 'slew':
      return [say(`Victory! ${monsterIn(content, happening.room).name} is beaten.`, 'good')];
    case 'ended': {
      const { title, text, outcome } = endingOf(content, happening.ending);
      const close = outcome === 'lost' ? [say('Game over!', 'bad')] : [];
      return [say(title, 'heading'), ...voice(happening.text ?? text), ...close];
    }
    case 'died':
      return [say('Here ends the tale of {hero}. Game over!', 'bad')];
    case 'stuck':
      return [say('There is nothing left that you can do here. Game over!', 'bad')];
    case 'stalemate':
      return [say('Neither of you can hurt the other, and it has more time. Game over!', 'bad')];
  }
}
