// What Canvas, Moodle, GitHub Classroom and people call a roster's columns, in English, German, French and Spanish.
import { didYouMean, UserError } from "@class2048/common";
import { wordsOf } from "./names.ts";

const TITLES = {
  name: /^(student|students|(student|full|sortable|display)?names?|students?fullname|lastfirst|vollstandigername|nom(complet)?|etudiante?|nombre(completo|yapellidos?)?|estudiante|alumn[oa])$/,
  firstName: /^((student)?(first|firstname|givennames?|forename)|vorname|prenom)$/,
  lastName: /^((student)?(last|lastname|surname|familyname)|nachname|familienname|nomdefamille|apellidos?)$/,
  /** Canvas's own number for the student. */
  canvasId: /^canvas(user)?id$/,
  /** The school's number for the student. */
  schoolId:
    /^(id|sid|userid|sis(user)?id|idnumber|student(id|idnumber|number|no)|idnummer|matrikel(nummer|nr)|numero(didentification|d?etudiant|deid|deidentificacion)|matricula)$/,
  login:
    /^(sisloginid|login|loginid|username|netid|github|githubusername|anmeldename|benutzername|nomdutilisateur|nombredeusuario)$/,
  email:
    /^((student)?email(address|adresse)?|(adresse(de)?)?(courriel|e?mail)|(direccion(de)?)?(correo(electronico)?|email))$/,
  section: /^(sections?|seccion)$/,
  group: /^(2048)?(group|gruppen?|groupe|grupo)s?(name|number|nummer|no|id)?$/,
  team: /^(2048)?(team|equipe|equipo)s?(name|number|nummer|no|id)?$/,
  task: /^(2048)?(task|aufgaben?|tache|tarea)s?(number|no)?$/,
};

/** Only Moodle's grading worksheet has these. */
type WorksheetField = "participant" | "status" | "grade" | "maximum" | "modified";

/** GitHub Classroom's `identifier` is whatever the instructor listed: a name, an id or an email address. */
export type Field = keyof typeof TITLES | WorksheetField | "identifier";

/** The field in each column, or undefined for a column that is none of ours. */
export type Columns = (Field | undefined)[];

/** The titles that --column has given to fields. */
export type Chosen = [field: Field, title: string][];

export const titleKey = (title: string): string => wordsOf(title).join("");

export function addChosen(text: string, chosen: Chosen = []): Chosen {
  const [, typed = text, title] = text.match(/^(.*?)=(.+)$/) ?? [];
  const fields = Object.keys(TITLES) as Field[];
  const field = fields.find((each) => titleKey(each) === titleKey(typed));
  if (field && title) return [...chosen, [field, title]];
  const advice = field ? "" : ` ${didYouMean(typed, fields)}`;
  throw new UserError(`--column takes a field and its title, as in --column "team=Lab table".${advice}`);
}

/**
 * Moodle's grading worksheet has this order in every language, and the columns in brackets may be missing:
 * "Participant 52", [name, email and other ids], status, [group], [marker], grade, maximum, [workflow state],
 * can be changed, "Last modified (submission)", [online text], "Last modified (grade)". Any other table gives none.
 */
function worksheetColumns(header: string[], rows: string[][], byTitle: Columns): Columns {
  // The instructor may have put these in anywhere.
  const places = [...header.keys()].filter(
    (at) => !["team", "task", "group", "section"].includes(byTitle[at] ?? ""),
  );
  const students = rows.filter((row) => /^\p{L}\D*\d+$/u.test(row[places[0]] ?? ""));
  const allAre = (at: number, pattern: RegExp): boolean =>
    students.every((row) => pattern.test(row[places[at]] ?? ""));
  const stems = places.map((at) => header[at].match(/^(.+)[(（].+[)）]$/)?.[1].toLowerCase());
  const submitted = stems.findIndex(
    (stem, at) => stem && stems.includes(stem, at + 1) && allAre(at, /^-?$|\d\D+\d/),
  );
  if (students.length === 0 || submitted < 5 || !allAre(submitted - 1, /^\p{L}/u)) return [];

  const hasWorkflow =
    allAre(submitted - 3, /^\d[\d.,]*$/) &&
    allAre(submitted - 4, /^[\d.,]*$/) &&
    !allAre(submitted - 2, /^\d/);
  const grade = submitted - (hasWorkflow ? 4 : 3);
  const before = places.slice(0, grade);
  const email = before.findIndex((at) => students.some((row) => /^\S+@\S+$/.test(row[at] ?? "")));
  // An id or a department may come before the status, so its title is used where we know it.
  const titled = before.findIndex((at) => /^e?sta[td](us|ut|o)?$/.test(titleKey(header[at])));
  const worded = before.findIndex(
    (at, place) => email > 0 && place > email && !byTitle[at] && allAre(place, /^\p{L}{2}/u),
  );
  const status = [titled, worded].find((at) => at > 0) ?? grade - 1;
  const hasGroup = !hasWorkflow && status + 2 === grade && !byTitle.includes("group");

  const found: [Field, number][] = [
    ["name", 1],
    ["email", email],
    ["participant", 0],
    ["status", status],
    ["group", hasGroup ? status + 1 : -1],
    ["grade", grade],
    ["maximum", grade + 1],
    ["modified", stems.indexOf(stems[submitted], submitted + 1)],
  ];
  const columns: Columns = [];
  for (const [field, at] of found) if (at >= 0) columns[places[at]] = field;
  return columns;
}

/** `rows` are the first few under the header. */
export function columnsOf(header: string[], rows: string[][], chosen: Chosen = []): Columns {
  const titles = header.map(titleKey);
  const has = (pattern: RegExp): boolean => titles.some((title) => pattern.test(title));
  const isCanvas = has(/^(student|sisloginid|sisuserid)$/);
  const isClassroom = has(/^githubusername$/) && has(/^(roster)?identifier$/);
  const hasOnlyFirstName = has(/^(vorname|prenom)$/) && !has(TITLES.lastName);

  const usualField = (title: string): Field | undefined => {
    // A bare "ID" is Canvas's own number only in Canvas's layout.
    if (isCanvas && title === "id") return "canvasId";
    if (isClassroom && /^(roster)?identifier$/.test(title)) return "identifier";
    // There, "name" is the nickname on a GitHub profile.
    if (isClassroom && title === "name") return undefined;
    if (hasOnlyFirstName && /^(name|nom)$/.test(title)) return "lastName";
    return (Object.keys(TITLES) as (keyof typeof TITLES)[]).find((field) => TITLES[field].test(title));
  };
  const byTitle = titles.map(usualField);
  const byPlace = worksheetColumns(header, rows, byTitle);
  return titles.map((title, at) => {
    const usual = byPlace[at] ?? byTitle[at];
    const [given] = chosen.find(([, each]) => titleKey(each) === title) ?? [];
    return given ?? (chosen.some(([field]) => field === usual) ? undefined : usual);
  });
}

export function identifiesStudents(columns: Columns): boolean {
  return columns.some((field) => field && !["group", "team", "task", "section"].includes(field));
}

/** The end of a message about a column that was not found. */
export function adviseColumn(header: string[], field: Field): string {
  const titles = header.filter(Boolean).map((title) => `"${title.slice(0, 40)}"`);
  return `The titles found are ${titles.slice(0, 30).join(", ") || "none"}. If it is one of them, add --column "${field}=TITLE".`;
}
