export { groupFiles } from "./group-files.ts";
export { licencesOf } from "./licences.ts";
