/** The rules of the modes beside classic. */
export const modes = {};
