declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    readonly audioContext: AudioContext;
  };
  export class ZZFXSound {
    /** Overwrites one of the parameters. */
    constructor(parameters: number[]);
    play(): void;
  }
}
