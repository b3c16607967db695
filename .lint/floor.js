// The oldest browsers that must work. docs/playing.md names the same ones.
export const FLOOR = ["ios_saf 15.5", "safari 15.5", "chrome 100", "firefox 100", "samsung 19"];
