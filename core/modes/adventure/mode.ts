import { fingerprint } from '../../content/fingerprint';
import { mustLoad } from '../../content/source';
import type { Mode } from '../../game/mode';
import type { Outcome, Variant } from '../../game/standing';
import { counted } from '../../game/words';
import { menuOf, offers, parse, toEvent } from './commands';
import longTuesday from './content/the-long-tuesday.yaml?raw';
import { worldFormat } from './format';
import { generateWorld } from './generator/generate';
import type { Happening } from './happening';
import { adventureMachine } from './machine';
import { narrate } from './narrate';
import {
  begin,
  fits,
  optionsSchema,
  positionSchema,
  type AdventureSetup,
  type Options,
  type Position,
} from './position';
import { pointsOf } from './rules';
import { structuralFaults } from './structure';
import { capitalised } from './wording';
import { roomAt, worldSchema, type World } from './world';

const OUTCOMES: Partial<Record<Position['phase'], Outcome>> = {
  victory: { kind: 'won', title: 'Home in time for tea' },
  defeat: { kind: 'lost', title: 'Home in a wheelbarrow' },
  stranded: { kind: 'lost', title: 'Too nice to win' },
};

let written: World | undefined;

function builtInContent({ size }: Options, seed: string): World {
  if (size) return generateWorld(seed, size);
  const file = { name: 'the-long-tuesday.yaml', text: longTuesday };
  return (written ??= mustLoad(worldFormat.load([file])));
}

function findVariant({ options, seed, content }: AdventureSetup): Variant {
  const key = fingerprint(content);
  if (key !== fingerprint(builtInContent(options, seed))) return { key, label: content.title };
  return options.size
    ? { key: options.size, label: `${capitalised(options.size)} world` }
    : { key: 'the-long-tuesday', label: content.title };
}

/** Every save asks for the variant, and finding it reads the whole world. */
const variants = new WeakMap<AdventureSetup, Variant>();

export const adventure: Mode<Options, World, Position, Happening> = {
  id: 'adventure',
  title: 'Adventure',
  rulesVersion: 1,
  chart: adventureMachine,
  schemas: {
    options: optionsSchema,
    content: worldSchema.refine((world) => structuralFaults(world).length === 0, {
      error: 'its rooms do not make a world',
      when: ({ issues }) => issues.length === 0,
    }),
    position: positionSchema,
  },
  daily: { size: 'medium' },
  format: worldFormat,
  terminal: { status: () => [], question: (position, setup) => menuOf(offers(position, setup)) },
  builtInContent,
  begin,
  fits,
  toEvent,
  offers,
  parse,
  narrate,
  describe: ({ room, carried }, { content }) =>
    `${roomAt(content, room).name}, with ${counted(carried.length, 'enhancement')}`,
  outcome: ({ phase }) => OUTCOMES[phase],
  score: (position) =>
    position.phase === 'victory'
      ? { rank: [pointsOf(position), -position.steps], label: counted(pointsOf(position), 'point') }
      : undefined,
  variant(setup) {
    const variant = variants.get(setup) ?? findVariant(setup);
    variants.set(setup, variant);
    return variant;
  },
};
