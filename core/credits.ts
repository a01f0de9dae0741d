/** The one address that the app will hand to the player's browser. */
export const ART_LICENCE = 'https://creativecommons.org/licenses/by/3.0/';
