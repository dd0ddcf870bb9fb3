// The game and its referee on any host.
export { LabFailure, type LabGame, startLabGame } from "./lab-game.ts";
export { type Match, type Move, makeMatch, makeTurnTaker, type Turn } from "./match.ts";
export { openPlayers, type Player, type Players } from "./players.ts";
export type { GameCall } from "./referee.ts";
