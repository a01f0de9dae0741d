import type { Terminal } from '../../../game/ruleset';
import { attackOf, facesOf, harmOf, resultOf, type Action, type Bout, type Face } from './blows';
import { actionOf, GO_IN, offers } from './commands';
import {
  bankOf,
  boutOf,
  heldOf,
  tonight,
  trayAfter,
  type GauntletSetup,
  type Position,
} from './position';
import { characterOf } from './trolls';

/** "4/2" deals 4 and costs 2. */
function faceText(face: Face, bout: Bout, heroHealth: number): string {
  const isFatal = resultOf(face, bout, heroHealth) === 'dies';
  return `${face.dealt}/${isFatal ? 'X' : harmOf(face)}`;
}

function dieText(action: Action | undefined, bout: Bout, heroHealth: number): string {
  if (!action || action === 'run') return '';
  return `${facesOf(action, bout)
    .map((face) => faceText(face, bout, heroHealth))
    .join(' ')}. `;
}

function status(position: Position, setup: GauntletSetup): string[] {
  if (position.phase === 'camp')
    return offers(position, setup)
      .filter(({ move }) => move !== GO_IN.move)
      .map(({ move, label, detail = '' }) => `${move}. ${label}. ${detail}`);
  if (position.phase !== 'facing') return [];
  const { content } = setup;
  const { heroHealth, trollHealth, felled } = position;
  const bout = boutOf(position, content);
  const attack = attackOf(bout);
  const next = attackOf({ ...bout, round: bout.round + 1 });
  const behind = tonight(position, content)
    .slice(felled + 1)
    .map((troll) => `${characterOf(troll).name} (${troll.hoard})`);
  return [
    `You: ${heroHealth} health, ${heldOf(position, content)} gold in hand, ${bankOf(position, content)} of ${content.target} banked.`,
    `${characterOf(bout.troll).name}: ${trollHealth} health, attacks for ${attack} and then ${next}.`,
    ...(behind.length > 0 && bout.round === 0 ? [`Further in: ${behind.join(', ')}.`] : []),
    ...offers(position, setup).map(
      ({ move, label, detail = '' }) =>
        `${label}: ${dieText(actionOf(move), bout, heroHealth)}${detail}.`,
    ),
  ];
}

export const terminal: Terminal<Position, GauntletSetup> = {
  status,
  question: ({ phase, night, felled, round }, { content }) => {
    if (phase === 'camp') {
      const buying = trayAfter(night, content).length > 0 ? 'a number to buy that ware, ' : '';
      return `Type ${buying}go for the next night, or trolls to see who is waiting.`;
    }
    const key = ' (Each face is damage dealt/taken, and X is death. Type trolls to see them all.)';
    return `Jab, swing, parry or run?${night + felled + round === 0 ? key : ''}`;
  },
};
