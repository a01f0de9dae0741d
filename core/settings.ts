import * as z from 'zod';

const SETTINGS_VERSION = 1;

const keyName = z.string().min(1).max(60);

/** A setting added later needs only a default here: older files then open unchanged. */
export const settingsSchema = z.object({
  version: z.literal(SETTINGS_VERSION),
  theme: z.enum(['system', 'dark', 'light', 'contrast']).default('dark'),
  textSize: z.enum(['small', 'normal', 'large', 'largest']).default('normal'),
  motion: z.enum(['system', 'full', 'reduced']).default('system'),
  muted: z.boolean().default(false),
  volume: z.int().min(0).max(100).default(50),
  timedPrompts: z.enum(['normal', 'triple', 'unlimited']).default('normal'),
  showAssistedScores: z.boolean().default(true),
  /** The player has been told what a hint does to a game's scores. */
  knowsAssisted: z.boolean().default(false),
  /** The keys that the player has changed, each under its topic and its usual key. */
  keys: z.record(keyName, keyName).default({}),
  /** The gamepad's buttons that the player has changed: each deed's place on the pad, or null for none. */
  padButtons: z.record(keyName, z.int().min(0).max(11).nullable()).default({}),
  tips: z.boolean().default(true),
  seenTips: z.array(keyName).default([]),
  viKeys: z.boolean().default(false),
  /** Off until asked for, because Chromium polls for a gamepad even while none is there. */
  gamepad: z.boolean().default(false),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({ version: SETTINGS_VERSION });

const TIME_FACTORS = { normal: 1, triple: 3, unlimited: Infinity };

export function timeFactorOf({ timedPrompts }: Settings): number {
  return TIME_FACTORS[timedPrompts];
}
