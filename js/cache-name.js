// Caches are shared by every site of an origin, so ours is named after its own folder.
export const cacheName = (folder) => `ronda:${folder}`;
