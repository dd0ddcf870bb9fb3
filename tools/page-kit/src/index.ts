export { ConfirmButton, PickFiles } from "./buttons.tsx";
export { Board, Logo, NewGame, Scores } from "./game/board.tsx";
export { Gamepad, inOrder, useArrowKeys } from "./game/gamepad.tsx";
export { OwnGame } from "./game/own-game.tsx";
export * from "./game/words.ts";
export * from "./notices.tsx";
export { showPage } from "./show-page.tsx";
export { firstToShow, STATUS, type StatusLabel } from "./status.ts";
export { type Run, Stepper } from "./stepper/stepper.tsx";
