// This page's data and workers. Each kind of job has a worker of its own, so that a slow one holds up no other.
import type { Ask } from "@class2048/common/thread";
import type { WorkbenchData } from "../page-data.ts";
import { browserThread, readData } from "../runtime/embedded.tsx";
import type { WorkbenchJobs } from "../worker/workbench.ts";

export const { settings, assignments }: WorkbenchData = readData();

export const askGrader: Ask<WorkbenchJobs> = browserThread(settings);
export const askRunner: Ask<WorkbenchJobs> = browserThread(settings);
export const askPlayer: Ask<WorkbenchJobs> = browserThread(settings);
