import { createHash } from "node:crypto";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  type Assignment,
  MOST_QUESTIONS,
  partsOf,
  questionsFor,
} from "@/solver/homework/assignment";
import { namesIn, rollCall } from "@/solver/homework/class-list";
import { codeOf } from "@/solver/homework/code";
import { findCodes } from "@/solver/homework/find-codes";
import { LONGEST_NAME, nameKey } from "@/solver/homework/names";
import { entriesOf } from "@/solver/homework/pile";
import { type Work, markWork, newWork, withAttempt } from "@/solver/homework/work";
import { solutionOf } from "@/solver/puzzles/marking";
import { LEVELS } from "@/solver/worksheet/question";
import { TOPICS } from "@/solver/worksheet/sheet";
import { textOf } from "@/apps/homework/results/read-file";

const SET: Assignment = {
  topics: ["one-row", "nim-sum"],
  level: "medium",
  seed: 4821,
  questions: 10,
};

function solved(assignment: Assignment, name: string): Work {
  const puzzles = questionsFor(assignment, name);
  return { assignment, name, attempts: puzzles.map((p) => ({ answer: solutionOf(p), hints: 0 })) };
}
const ANA = solved(SET, "Ana Conceição");
const CODE = codeOf(ANA);

describe("questions", () => {
  test("each topic has a run of questions, while there are any to give", () => {
    expect(partsOf({ ...SET, questions: 5 })).toEqual([
      { topic: "one-row", from: 0, count: 3 },
      { topic: "nim-sum", from: 3, count: 2 },
    ]);
    expect(partsOf({ ...SET, questions: 1 })).toEqual([{ topic: "one-row", from: 0, count: 1 }]);
  });

  test("a released code, and what a name draws, never change", () => {
    expect(CODE).toMatchInlineSnapshot(
      `"LS1-1T10GB-EC4G46-VVECDJ-PKGX7R-EHPYWH-002BB1-E2FXFT-ZQ7NQV-N8DPSD-1AWPV6-FDB7D"`,
    );
    const drawn = LEVELS.map((level) =>
      questionsFor({ topics: TOPICS, level, seed: 1, questions: MOST_QUESTIONS }, "Ana"),
    );
    expect(createHash("sha256").update(JSON.stringify(drawn)).digest("hex")).toMatchInlineSnapshot(
      `"d660eacd912ce73577b06582d7641b19e0143dc4ea6e2705fea793dea15fb3c7"`,
    );
  });

  test.each(TOPICS)(
    "%s: pupils get the same kinds, their own numbers, and codes that fit",
    (topic) => {
      for (const level of LEVELS) {
        const assignment = { topics: [topic], level, seed: 999_999_999, questions: MOST_QUESTIONS };
        const longest = solved(assignment, "語".repeat(LONGEST_NAME));
        const own = markWork(longest);
        const other = questionsFor(assignment, "Bo");
        expect(own.score).toBe(MOST_QUESTIONS);
        expect(own.answers.map(({ puzzle }) => puzzle.kind)).toEqual(other.map(({ kind }) => kind));
        expect(own.answers.map(({ puzzle }) => puzzle)).not.toEqual(other);
        expect(findCodes(codeOf(longest)).works).toEqual([longest]);
        expect(codeOf(longest).length).toBeLessThan(4096);
      }
    },
  );

  test("only a first answer counts, and an opened answer earns nothing", () => {
    const [first, second, third] = ANA.attempts;
    let work = withAttempt(newWork(SET, ANA.name), 0, { answer: [9], hints: 0 });
    work = withAttempt(work, 0, first!);
    work = withAttempt(withAttempt(work, 1, { answer: [], hints: 2 }), 1, second!);
    work = withAttempt(work, 2, { ...third!, hints: 1 });
    const { answers, score } = markWork(work);
    expect(answers.slice(0, 4).map(({ grade }) => grade)).toEqual([
      "wrong",
      "shown",
      "hinted",
      "blank",
    ]);
    expect(score).toBe(1);
  });
});

describe("finding codes", () => {
  test.each([
    `[21:04] Ana: here (${CODE}). pupils 1 to 9`,
    `${CODE.toLowerCase()}thanks`,
    `> > ${CODE.replace(/.{17}/g, "$&\r\n> > ")}!`,
    CODE.replace(/./g, "$&\n"),
    CODE.replace(/.{30}/g, "$&=\r\n"),
    CODE.replace(/.{30}/g, "$&<wbr><br>&gt; "),
    CODE.replaceAll("-", "–").replaceAll("0", "O"),
    `"29/12/2026";"Ana";"${CODE}"`,
    `https://mail.example/?url=https%3A%2F%2Fa.example%2Fteach%2Fresults%2F%23${CODE}&x=1`,
  ])("in %j", (text) => {
    expect(findCodes(text)).toEqual({ works: [ANA], unread: [] });
  });

  test("a changed, lost or cut digit is named, and the next code is still read", () => {
    fc.assert(
      fc.property(fc.integer({ min: 7, max: CODE.length - 1 }), fc.nat(2), (at, harm) => {
        fc.pre(CODE[at] !== "-");
        const rest = CODE.slice(at + 1);
        const broken = CODE.slice(0, at) + [(CODE[at] === "7" ? "8" : "7") + rest, rest, ""][harm]!;
        const { works, unread } = findCodes(`${broken}.\n${CODE}`);
        expect(works).toEqual([ANA]);
        expect(unread.map(({ cause }) => cause)).toEqual(["damaged"]);
      }),
      { seed: 1 },
    );
    expect(findCodes(CODE.slice(0, -9)).unread[0]?.name).toBe(ANA.name);
    expect(findCodes("LS2-ABCDEF").unread[0]?.cause).toBe("later");
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeffAna\t${CODE}\r\n`, "utf16le")],
    [
      "a mail",
      `Content-Transfer-Encoding: base64\r\n\r\n${btoa(CODE).replace(/.{76}/g, "$&\r\n")}\r\n\r\n--end`,
    ],
    ["UTF-16 in a zip", zipSync({ "Ana.txt": Buffer.from(`\ufeff${CODE}`, "utf16le") })],
    ["a workbook", zipSync({ "xl/sharedStrings.xml": strToU8(`<si><t>${CODE}</t></si>`) })],
  ])("in a file: %s", async (_, bytes) => {
    const file = new Blob([typeof bytes === "string" ? bytes : new Uint8Array(bytes)]);
    expect(findCodes(await textOf(file)).works).toEqual([ANA]);
  });

  test("work carried on replaces its start, and a contradiction does not", () => {
    const begun = withAttempt(newWork(SET, "ANA CONCEICAO"), 0, ANA.attempts[0]!);
    const rival = withAttempt(newWork(SET, ANA.name), 0, { answer: [9], hints: 0 });
    expect(entriesOf([begun, ANA, begun])).toEqual([{ counted: ANA, others: [] }]);
    expect(entriesOf([rival, ANA])).toEqual([{ counted: rival, others: [ANA] }]);
  });
});

describe("names", () => {
  test.each([
    ["João  da Silva ", "joao da silva", true],
    ["Silva, João", "JOAO SILVA", true],
    ["Mary-Jane O’Neil", "maryjane oneil", true],
    ["Łukasz Groß", "Lukasz Gross", true],
    ["Ann A.", "Anna", false],
    ["かき", "がき", false],
    ["Pupil 1", "Pupil 2", false],
  ])("%s and %s are one pupil: %s", (a, b, same) => {
    expect(nameKey(a) === nameKey(b)).toBe(same);
  });

  test("a class list is read as it was pasted", () => {
    expect(
      namesIn('Nome do aluno\r\n1. Ana Lima\n\n"Souza, Bia",bia@a.example\n3\tCaio\tReis\n'),
    ).toEqual(["Ana Lima", "Souza, Bia", "Caio Reis"]);
    expect(namesIn("Ana, Bia, Caio")).toEqual(["Ana", "Bia", "Caio"]);
  });

  test.each([
    "Class 7B\n\nNo,Last name,First name,Email,Remarks\n1,Lima,Ana,a@a.example,late\n2,Núñez,José,,",
    'sep=;\nNº;Nome do(a) aluno(a);Turma;Situação\n1;Ana Lima;7º B;Ativo\n2;"José Núñez";7º B;Ativo',
    "Alumnos\nApellido(s)\tNombre\tGrupo\nLima\tAna\tSegundo\nNúñez\tJosé\tSegundo\n\tTotal: 2",
    'Student ID,Student name,Parent name,Notes\n7,Ana Lima,Rui Lima,"two\nlines"\n8,José Núñez,Eva Núñez,',
    "Last name, First name\nLima, Ana\nNúñez, José",
    "Lista de 2.º B\nNombre y apellidos\nAna Lima\nJosé Núñez",
    "Name,Group\nAna Lima,Red\nName,Group\nJosé Núñez,Blue",
    "Ana\tLima\t7B\nJosé\tNúñez\t7B",
  ])("an export gives its names, and no title, heading or other column: %j", (list) => {
    expect(namesIn(list)).toEqual(["Ana Lima", "José Núñez"]);
  });

  test("a short name matches only when it can be nobody else", () => {
    const list = ["Lima, Ana", "Ana Reis", "Bia Maria Souza", "Caio Reis", "Davi Luz"];
    expect(rollCall(list, ["Ana", "bia souza", "Reis Caio", "Davi L."])).toEqual({
      missing: ["Lima, Ana", "Ana Reis"],
      unlisted: ["Ana"],
    });
  });
});
