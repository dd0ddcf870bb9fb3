import { startWorkbench } from "./app.tsx";

startWorkbench();
