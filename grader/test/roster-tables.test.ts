import { join } from "node:path";
import { tempFolder, writeFiles } from "@class2048/test-kit";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTable } from "../src/course/gradebook/read-table.ts";

const read = (name, content) => readTable(join(writeFiles(tempFolder(), { [name]: content }), name), []);

test.each([
  [
    "Identificativo;Nome;Indirizzo email;Stato;Valutazione;Voto massimo;Modificabile;Ultima modifica (consegna);Ultima modifica (valutazione);Commenti",
    "Partecipante 8;Kit Fable;k@example.edu;Consegnato;;12,50;Sì;-;-;",
    "participant name email status grade maximum - - modified -",
  ],
  [
    "ID;氏名;メール;ステータス;グループ;評点;最大評点;変更可;最終更新（提出）;テキスト;最終更新（評点）",
    "参加者8;Kit Fable;k@example.edu;提出済み;Kites;;10.00;Yes;2026年 3月 1日;;-",
    "participant name email status group grade maximum - - - modified",
  ],
  [
    "Id;Naam;Task;E-mailadres;Afdeling;Status;Beoordelaar;Cijfer;Maximum;Workflow;Wijzigbaar;Gewijzigd (inzending);Gewijzigd (cijfer)",
    "Deelnemer 8;Kit Fable;2;k@example.edu;Fysica;Ingestuurd;Uma Tale;7,00;10,00;Niet beoordeeld;Ja;-;-",
    "participant name task email - status - grade maximum - - - modified",
  ],
  [
    "Tunniste;Tila;Arvosana;Maksimi;Muutettavissa;Muokattu (palautus);Muokattu (arviointi)",
    "Osallistuja 8;Palautettu;;10;Kyllä;-;-",
    "participant status grade maximum - - modified",
  ],
  [
    "Login;Name;Email;A;B;Quiz (one);Quiz (two)",
    "kit8;Kit Fable;k@example.edu;1;2;-;-",
    "login name email - - - -",
  ],
])("the columns of %s", async (header, row, fields) => {
  const { columns } = await read("a.csv", `${header}\n${row}\n`);
  expect(columns.map((field) => field ?? "-").join(" ")).toBe(fields);
});

test("a workbook's chart sheet is passed over, and an id keeps the zeros that it is shown with", async () => {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const text = (place, value) => `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const formats = ["000000", "&quot;E&quot;00-00", "#,##0.00"];
  const rows = formats.map(
    (_, at) =>
      `<row r="${at + 3}">${text(`A${at + 3}`, "Kit")}<c r="B${at + 3}" s="${at + 1}"><v>${[52, 52, 1052][at]}</v></c></row>`,
  );
  const parts = {
    "_rels/.rels": `<Relationships>${link("a", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("a", "chartsheet", "chart.xml")}${link("b", "worksheet", "class.xml")}${link("c", "styles", "styles.xml")}</Relationships>`,
    "xl/workbook.xml":
      '<workbook><sheets><sheet name="Chart" sheetId="1" r:id="a"/><sheet name="Class" sheetId="2" r:id="b"/></sheets></workbook>',
    "xl/chart.xml": "<chartsheet/>",
    "xl/class.xml": `<worksheet><sheetData><row r="1">${text("A1", "Name")}${text("B1", "ID")}</row>${rows.join("")}</sheetData></worksheet>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join("")}</numFmts><fonts><font/></fonts><cellXfs>${[0, 164, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
  const table = await read("a.xlsx", bytes);
  expect(table.rows.map(({ number, cells }) => [number, cells[1]])).toEqual([
    [3, "000052"],
    [4, "E00-52"],
    [5, "1052"],
  ]);
});
