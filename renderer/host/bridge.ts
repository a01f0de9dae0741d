export const bridge = window.emberhall;

/** Asked before the rest of the page's code runs, so that main answers meanwhile. */
export const launching = bridge.ask('launch', undefined);
