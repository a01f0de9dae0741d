export const tilesName = { id: '2048', title: '2048' };
