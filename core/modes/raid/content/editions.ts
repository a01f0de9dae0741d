import { withoutWords, type Editions } from '../../../content/edition';
import type { Scenario } from './scenario';
import { writeRaid } from '../yaml/write';

export const editions: Editions<Scenario> = {
  credits: (scenario) => scenario,
  playOf: (scenario) =>
    withoutWords(scenario, {
      words: ['story', 'playerScript', 'par'],
      references: {
        keys: ['name', 'actor', 'whom', 'hpOf'],
        names: [...scenario.bosses, ...scenario.party].map(({ name }) => name),
      },
    }),
  write: writeRaid,
};
