import type { ZZFXSound } from 'zzfx';

/** ZzFX parameters: volume, randomness, pitch, attack, sustain, release, shape, curve, slide… */
const SOUNDS = {
  step: [0.35, 0.1, 140, 0, 0.01, 0.06, 1, 1.5, -4],
  slide: [0.25, 0.05, 190, 0.005, 0.01, 0.05, 0, 1, 6],
  merge: [0.45, 0.03, 440, 0, 0.02, 0.12, 0, 1.4, 0, 0, 220, 0.04],
  hit: [0.7, 0.1, 170, 0, 0.02, 0.14, 4, 1.6, -8, 0, 0, 0, 0, 0.9],
  hurt: [0.7, 0.1, 95, 0, 0.04, 0.22, 2, 1.8, -3, 0, 0, 0, 0, 1.3],
  block: [0.45, 0.05, 620, 0, 0.01, 0.16, 1, 2.4, 0, 0, 0, 0, 0, 0.2, 30],
  miss: [0.35, 0.1, 320, 0.04, 0.02, 0.14, 0, 1, -14, 0, 0, 0, 0, 4],
  heal: [0.4, 0, 392, 0.03, 0.1, 0.3, 0, 1, 0, 0, 131, 0.08, 0.08],
  prize: [0.45, 0, 988, 0, 0.04, 0.22, 1, 1.5, 0, 0, 330, 0.06],
  roll: [0.35, 0.2, 520, 0, 0.11, 0.05, 4, 2, 0, 0, 0, 0, 0.04, 1.5, 0, 0, 0, 0.6, 0, 0.9],
  fall: [0.6, 0.05, 130, 0.01, 0.1, 0.4, 2, 1.4, -2.5, 0, 0, 0, 0, 0.5],
  card: [0.3, 0.1, 900, 0.02, 0.01, 0.08, 4, 1, 18, 0, 0, 0, 0, 3],
  level: [0.45, 0, 523, 0.01, 0.22, 0.3, 1, 1, 0, 0, 262, 0.07, 0.08],
  alarm: [0.45, 0, 587, 0, 0.16, 0.08, 1, 1, 0, 0, -147, 0.08],
  won: [0.55, 0, 392, 0.02, 0.36, 0.6, 1, 1, 0, 0, 131, 0.12, 0.13],
  lost: [0.55, 0, 196, 0.03, 0.3, 0.7, 1, 1, 0, 0, -33, 0.2, 0.21],
  drawn: [0.4, 0, 294, 0.02, 0.15, 0.4, 0, 1, 0, 0, -49, 0.15],
} satisfies Record<string, number[]>;

export type Cue = keyof typeof SOUNDS;

const LOUDEST = 0.35;
/** An open audio device costs processor time even when silent. */
const REST_AFTER_MS = 3000;
let rest: number | undefined;
const synthesised: Partial<Record<Cue, ZZFXSound>> = {};

/** `volume` runs from 0 to 100. The synthesiser loads on first use. */
export async function playSound(cue: Cue, volume: number): Promise<void> {
  const { ZZFX, ZZFXSound } = await import('zzfx');
  ZZFX.volume = LOUDEST * (volume / 100) ** 2;
  void ZZFX.audioContext.resume();
  (synthesised[cue] ??= new ZZFXSound([...SOUNDS[cue]])).play();
  clearTimeout(rest);
  rest = window.setTimeout(() => void ZZFX.audioContext.suspend(), REST_AFTER_MS);
}
