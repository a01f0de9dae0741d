import { rulesChoicesOf } from '../game/mode';
import { quest } from '../quest/mode';
import { describeMode } from '../testing/mode-properties';
import { modes } from './registry';

// A quest makes a new game at every stop, so fewer are played.
for (const mode of modes) describeMode(mode.title, mode, {}, mode === quest ? 10 : undefined);

for (const mode of modes) {
  for (const { name, title } of rulesChoicesOf(mode))
    describeMode(`${mode.title}: ${title}`, mode, { rules: name }, 8);
}
