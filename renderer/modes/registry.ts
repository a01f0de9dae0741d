import type { Game } from '../../core/game/game';
import type { Mode } from '../../core/game/mode';
import type { ModeDoor, ModeScreens, Presentation } from '../game/mode-screens';
import { presentationIn } from '../game/presentation';
import { tilesDoor } from './2048/door';
import { adventureDoor } from './adventure/door';
import { dungeonDoor } from './dungeon/door';
import { questDoor } from './quest/door';
import { raidDoor } from './raid/door';
import { trollDoor } from './troll/door';

/** Each door, in the hall's order, with the rules and screens that lie behind it. */
const MODES: readonly [ModeDoor, () => Promise<{ screens: ModeScreens }>][] = [
  [trollDoor, () => import('./troll/screens')],
  [dungeonDoor, () => import('./dungeon/screens')],
  [raidDoor, () => import('./raid/screens')],
  [adventureDoor, () => import('./adventure/screens')],
  [tilesDoor, () => import('./2048/screens')],
  [questDoor, () => import('./quest/screens')],
];

export const doors = MODES.map(([door]) => door);
export const modeOptions = doors.map(({ id, title }) => ({ value: id, label: title }));

/** Nothing for a save of a mode that this version does not have. */
export function findDoor(modeId: string): ModeDoor | undefined {
  return doors.find(({ id }) => id === modeId);
}

const loaded = new Map<string, ModeScreens>();

export async function loadMode(modeId: string): Promise<Mode | undefined> {
  const load = MODES.find(([{ id }]) => id === modeId)?.[1];
  if (load && !loaded.has(modeId)) {
    const { screens } = await load();
    for (const each of [screens, ...(screens.parts ?? [])]) loaded.set(each.mode.id, each);
  }
  return loaded.get(modeId)?.mode;
}

/** The chart loads a mode before it enters any state that shows one. */
export function screensOf(modeId: string): ModeScreens {
  const screens = loaded.get(modeId);
  if (!screens) throw new Error(`The mode "${modeId}" has not loaded.`);
  return screens;
}

export function presentationOf({ mode, rules }: Pick<Game, 'mode' | 'rules'>): Presentation {
  return presentationIn(screensOf(mode.id), rules);
}
