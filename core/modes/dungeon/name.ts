export const dungeonName = { id: 'dungeon', title: 'Dungeon' };
