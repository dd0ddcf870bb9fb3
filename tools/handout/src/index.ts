export { autograderFiles } from "./autograder-files.ts";
export { groupFiles } from "./group-files.ts";
export { handoutFiles } from "./handout-files.ts";
export { licencesOf } from "./licences.ts";
