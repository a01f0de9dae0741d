declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    readonly audioContext: AudioContext;
    play(...parameters: number[]): AudioBufferSourceNode;
  };
}
