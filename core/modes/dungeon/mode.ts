import type { Mode } from '../../game/mode';
import type { Outcome, Score } from '../../game/standing';
import { counted } from '../../game/words';
import { endingOf, monsterIn, placeOf } from './atlas';
import type { Campaign } from './campaign';
import { countdown, offers, parse, toEvent } from './commands';
import { fits } from './fits';
import { builtInCampaign, editionOf, format, savedCampaignSchema } from './format';
import { levelOf } from './hero';
import { dungeonMachine } from './machine';
import { narrate } from './narrate';
import {
  optionsSchema,
  positionSchema,
  type DungeonSetup,
  type Happening,
  type Options,
  type Position,
} from './position';
import { begin } from './rules';
import { pointsOf } from './score';
import { terminal } from './terminal';

function outcome(position: Position, { content }: DungeonSetup): Outcome | undefined {
  const { phase, ending, fight, room } = position;
  if (ending !== undefined) {
    const { outcome: kind, title } = endingOf(content, ending);
    return { kind, title };
  }
  if (phase === 'deadEnd') return { kind: 'lost', title: fight ? 'Stalemate' : 'No way on' };
  if (phase !== 'death') return undefined;
  return { kind: 'lost', title: fight ? `Slain by ${monsterIn(content, room).name}` : 'Game over' };
}

function score(position: Position, { content }: DungeonSetup): Score | undefined {
  const points = pointsOf(position, content);
  return points > 0 ? { rank: [points], label: counted(points, 'point') } : undefined;
}

function describe({ room, hero }: Position, { content, options }: DungeonSetup): string {
  const { depth, name } = placeOf(content, room);
  return `${options.name}, level ${levelOf(hero.xp, content)}, in dungeon ${depth}: ${name}`;
}

export const dungeon: Mode<Options, Campaign, Position, Happening> = {
  id: 'dungeon',
  title: 'Dungeon',
  rulesVersion: 1,
  chart: dungeonMachine,
  schemas: { options: optionsSchema, content: savedCampaignSchema, position: positionSchema },
  daily: {},
  format,
  terminal,
  builtInContent: builtInCampaign,
  begin,
  fits,
  toEvent,
  offers,
  countdown,
  parse,
  narrate,
  describe,
  outcome,
  score,
  variant: ({ content }) => ({ key: editionOf(content), label: content.title }),
};
