import type { Finding } from '../../../../content/schema-findings';
import type { Path } from '../../../../content/source';
import type { Campaign } from '../campaign';
import type { Prospects } from './prospects';
import type { RoomSites, Site } from './sites';

export interface Inspection {
  readonly campaign: Campaign;
  readonly rooms: readonly RoomSites[];
  readonly sites: readonly Site[];
  readonly prospects: Prospects;
}

export function fault(path: Path, message: string): Finding {
  return { path, message };
}

export function warning(path: Path, message: string): Finding {
  return { path, message, warning: true };
}
