export const HUE = 245;
