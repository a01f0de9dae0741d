import { yamlFormat } from '../../content/yaml-format';
import { checkWorld } from './check';
import { worldSchema } from './world';

export const format = yamlFormat({ kind: 'world', schema: worldSchema, check: checkWorld });
