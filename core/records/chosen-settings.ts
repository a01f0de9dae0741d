import * as z from 'zod';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../settings';

/** The settings with when each was chosen, so that a merge can keep the later choice of each. */
export const chosenSettingsSchema = settingsSchema.extend({
  chosenAt: z.record(z.string(), z.number()).optional(),
});
export type ChosenSettings = z.infer<typeof chosenSettingsSchema>;

const NAMES = settingsSchema.keyof().options;

/** The changed keys are one choice: two sets of them, mixed, could clash. */
function differs(one: Settings, other: Settings, name: keyof Settings): boolean {
  return JSON.stringify(one[name]) !== JSON.stringify(other[name]);
}

/** A choice from before choices were dated is still later than a default. */
function timeOf(settings: ChosenSettings, name: keyof Settings): number {
  return settings.chosenAt?.[name] ?? Number(differs(settings, DEFAULT_SETTINGS, name));
}

function withChoice(
  settings: ChosenSettings,
  from: Settings,
  name: keyof Settings,
  at: number,
): ChosenSettings {
  return { ...settings, [name]: from[name], chosenAt: { ...settings.chosenAt, [name]: at } };
}

export function chooseSettings(
  before: ChosenSettings,
  chosen: Settings,
  now: number,
): ChosenSettings {
  return NAMES.filter((name) => differs(chosen, before, name)).reduce(
    (settings, name) => withChoice(settings, chosen, name, Math.max(now, timeOf(before, name) + 1)),
    before,
  );
}

export function mergeSettings(own: ChosenSettings, other: ChosenSettings): ChosenSettings {
  return NAMES.filter((name) => timeOf(other, name) > timeOf(own, name)).reduce(
    (settings, name) => withChoice(settings, other, name, timeOf(other, name)),
    own,
  );
}
