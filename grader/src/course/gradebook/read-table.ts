// Finds the header and the rows in a roster, however a spreadsheet saved it.

import { readFileSync, statSync } from "node:fs";
import { fileError, readTextFile, UserError } from "@class2048/common";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import {
  adviseColumn,
  type Chosen,
  type Columns,
  columnsOf,
  identifiesStudents,
  titleKey,
} from "./columns.ts";
import { readTasks } from "./read-group.ts";

/** The XML in a workbook is about this many times the size of the same table as CSV. */
const XML_GROWTH = 5;

/** A number format matters only for an id that it pads with zeros, as in 00000 or "S"000-000. */
const padsWithZeros = (format: string): boolean =>
  /^[^.,%eE]*00[^.,%eE]*$/.test(format.replace(/"[^"]*"|\\./g, ""));

/** Each sheet of an .xlsx file, as CSV text. */
async function readWorkbook(path: string, maxBytes: number): Promise<{ name: string; text: string }[]> {
  const [{ convertBinary }, { format }] = await Promise.all([
    import("@borgar/xlsx-convert"),
    import("numfmt"),
  ]);
  const tooLarge = new UserError(
    `"${path}" is too large for a roster. Save only the students' sheet as CSV.`,
  );
  try {
    if (statSync(path).size > maxBytes) throw tooLarge;
    const bytes = readFileSync(path);
    let unpacked = 0;
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > maxBytes * XML_GROWTH) throw tooLarge;
    const { sheets, styles = [] } = await convertBinary(bytes, "roster.xlsx");
    const textOf = ({ cells }: (typeof sheets)[number]): string => {
      const rows: string[][] = [];
      let width = 0;
      for (const [place, { v: value, s: style = 0 }] of Object.entries(cells)) {
        if (value === undefined || value === null) continue;
        const [, letters = "", row] = place.match(/^([A-Z]+)(\d+)$/) ?? [];
        const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
        const pattern = styles[style]?.numberFormat ?? "";
        rows[Number(row) - 1] ??= [];
        rows[Number(row) - 1][column - 1] =
          typeof value === "number" && padsWithZeros(pattern) ? format(pattern, value) : String(value);
        width = Math.max(width, column);
      }
      if (rows.length * width > maxBytes) throw tooLarge;
      return Papa.unparse(
        Array.from(rows, (row) => Array.from({ length: width }, (_, at) => row?.[at] ?? "")),
        { newline: "\n" },
      );
    };
    if (sheets.length > 0) return sheets.map((sheet) => ({ name: sheet.name, text: textOf(sheet) }));
  } catch (error) {
    if (error === tooLarge) throw error;
    if ((error as NodeJS.ErrnoException).syscall) throw fileError("read", path, error);
  }
  throw new UserError(
    `"${path}" is damaged, has a password, or is not an .xlsx file. In your spreadsheet, save it as CSV.`,
  );
}

const MAX_BYTES = 10_000_000;
const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_SEARCHED = 30;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The cells as they are in the file. */
  raw: string[];
}

export interface Table {
  header: string[];
  columns: Columns;
  rows: Row[];
  remarks: string[];
}

interface Layout {
  delimiter: string;
  /** -1 when there is no header. */
  headerAt: number;
  columns: Columns;
}

/** ="007" and '007 are how people keep a spreadsheet from dropping the zeros. Some programs write 7 as 7.0. */
function cleanCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^="(\w*)"$|^'(\d+)$|^(\d+)\.0$/, "$1$2$3");
}

function parse(text: string, delimiter: string, preview: number = 0): Papa.ParseResult<string[]> {
  // People type a space after each comma, which would hide a quote that follows it.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +(?="[^"\n]*" *([${delimiter}]|$))`, "gm"), "$1");
  return Papa.parse<string[]>(tight, { delimiter, preview, newline: "\n" });
}

/** Title rows may come first, so the header is the row that has the most titles that we know. */
function layoutsWith(delimiter: string, text: string, chosen: Chosen): Layout[] {
  const rows = parse(text, delimiter, ROWS_SEARCHED).data.map((row) => row.map(cleanCell));
  const headed = rows.map((row, headerAt) => ({
    delimiter,
    headerAt,
    columns: columnsOf(row, rows.slice(headerAt + 1), chosen),
  }));
  const filled = rows.filter((row) => row.some(Boolean));
  const isNamesAndGroups =
    filled.length > 0 && filled.every((row) => row.length === 2) && readTasks(filled[0][1]).length > 0;
  const bare: Layout[] = isNamesAndGroups ? [{ delimiter, headerAt: -1, columns: ["name", "group"] }] : [];
  return [...headed, ...bare].filter(({ columns }) => identifiesStudents(columns));
}

function findLayout(text: string, chosen: Chosen): Layout | undefined {
  const known = ({ columns }: Layout): number => new Set(columns.filter(Boolean)).size;
  return DELIMITERS.flatMap((each) => layoutsWith(each, text, chosen)).sort((a, b) => known(b) - known(a))[0];
}

/** With no title that we know, the first of the widest rows is the likeliest header. */
function widestRow(text: string): string[] {
  const rows = DELIMITERS.flatMap((each) => parse(text, each, ROWS_SEARCHED).data);
  return rows.map((row) => row.filter(Boolean)).sort((a, b) => b.length - a.length)[0] ?? [];
}

export async function readTable(path: string, chosen: Chosen): Promise<Table> {
  const sheets = /\.xlsx$/i.test(path)
    ? await readWorkbook(path, MAX_BYTES)
    : [{ name: "", text: readTextFile(path, MAX_BYTES, "In your spreadsheet, save it as CSV or .xlsx") }];
  const [{ name, text } = sheets[0], ...others] = sheets.filter((sheet) => findLayout(sheet.text, chosen));
  const layout = findLayout(text, chosen);
  if (!layout) {
    throw new UserError(
      `"${path}" has no header row that names the students, such as: Name,Group. ${adviseColumn(widestRow(text), "name")}`,
    );
  }
  const { data, errors } = parse(text, layout.delimiter);
  if (errors.length > 0) {
    const row = (errors[0].row ?? 0) + 1;
    throw new UserError(`"${path}", row ${row}: a quote (") is out of place or never closed. Mend that row.`);
  }
  const header = data[layout.headerAt]?.map(cleanCell) ?? ["Name", "Group"];
  for (const [field, title] of chosen) {
    if (!header.map(titleKey).includes(titleKey(title)))
      throw new UserError(`"${path}" has no column "${title}". ${adviseColumn(header, field)}`);
  }
  const rows = data
    .map((raw, at) => ({ number: at + 1, cells: raw.map(cleanCell), raw }))
    .slice(layout.headerAt + 1)
    .filter(({ cells }) => cells.some(Boolean) && String(cells) !== String(header));
  const remarks = others.map((other) => `Only the sheet "${name}" was read, and not "${other.name}".`);
  const hasParticipants = rows[0]?.cells.some((cell) => /^(Particip|Teilnehmer)\D*\d+$/.test(cell));
  if (hasParticipants && !layout.columns.includes("participant"))
    remarks.push(
      "The roster seems to be Moodle's grading worksheet with columns moved or removed, so it was read as a plain list, without its maximum or lateness. Download it again, and only add columns.",
    );
  return { header, columns: layout.columns, rows, remarks };
}
