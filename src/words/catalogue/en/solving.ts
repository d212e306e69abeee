export const solving = {};
