import * as z from 'zod';
import { PIECE_ID } from '../../core/content/page';
import type { Pictures } from '../../core/content/pictures';
import { mustLoad } from '../../core/content/source';
import { rulesetFor, type Mode } from '../../core/game/mode';
import { adventure } from '../../core/modes/adventure/mode';
import { dungeon } from '../../core/modes/dungeon/mode';
import { raid } from '../../core/modes/raid/mode';
import { present } from '../../core/present';
import type { ModeDoor, Presentation } from '../game/mode-screens';
import { presentation as worldTable } from '../modes/adventure/classic/presentation';
import { adventureDoor } from '../modes/adventure/door';
import { presentation as expeditionTable } from '../modes/adventure/expedition/presentation';
import { presentation as dungeonTable } from '../modes/dungeon/classic/presentation';
import { dungeonDoor } from '../modes/dungeon/door';
import { presentation as raidTable } from '../modes/raid/classic/presentation';
import { raidDoor } from '../modes/raid/door';

const KINDS: readonly { readonly mode: Mode; readonly door: ModeDoor }[] = [
  { mode: dungeon, door: dungeonDoor },
  { mode: adventure, door: adventureDoor },
  { mode: raid, door: raidDoor },
];

const PRESENTATIONS: readonly Presentation[] = [
  dungeonTable,
  worldTable,
  expeditionTable,
  raidTable,
];

export interface Credited {
  readonly title: string;
  readonly author?: string;
  readonly blurb?: string;
  readonly image?: string;
  readonly pictures?: Pictures;
}

export const text = z
  .string()
  .parse(JSON.parse(document.getElementById(PIECE_ID)?.textContent ?? ''));
const file = { name: 'piece', text, isKept: true };

export const { mode, door } = present(KINDS.find((kind) => kind.mode.format?.recognises(file)));
export const content = mustLoad(present(mode.format).load([file])) as Credited;
export const presentation = present(
  PRESENTATIONS.find(({ rules }) => rules === rulesetFor(mode, {}, content)),
);
