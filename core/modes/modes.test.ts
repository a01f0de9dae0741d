import { describeMode } from '../testing/mode-properties';
import { modes } from './registry';

for (const mode of modes) describeMode(mode.title, mode);
