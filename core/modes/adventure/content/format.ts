import type * as z from 'zod';
import type { Finding } from '../../../content/schema-findings';
import { yamlFormat } from '../../../content/yaml-format';
import type { ContentFormat } from '../../../game/mode';
import { structuralFaults, type Demands } from './structure';
import { worldSchema, type World } from './world';

export function formatWith(check: (world: World) => Finding[]): ContentFormat<World> {
  return yamlFormat({ kind: 'world', schema: worldSchema, check });
}

/** A save's world is held only to what keeps the rules from throwing or looping. */
export function savedWorldSchema(demands: Demands): z.ZodType<World> {
  return worldSchema.refine((world) => structuralFaults(world, demands).length === 0, {
    error: 'its rooms do not make a world',
    when: ({ issues }) => issues.length === 0,
  });
}
