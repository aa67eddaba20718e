// Solves every solvable one-vacancy problem on Wiegleb's board, and every vacancy of the 36-hole triangle.
import { baselineSeconds, nameOf, natively } from "./measure.js";
import { MIB, dataRows, printHeader, printRow, printTargets } from "./support.js";

/** One of each set of images. */
const TRIANGLE_VACANCIES = ["a1", "a2", "a3", "a4", "b3", "b4", "b5", "c5"];

/** @param {import("./measure.js").Problem} problem */
function measure(problem) {
  const found = natively(problem, "tuned", "8G");
  const { outcome, moves, nodes, seconds, bytes } = found;
  printRow([nameOf(problem), moves ?? outcome, nodes.toLocaleString("en"), `${seconds.toFixed(1)} s`, `${Math.ceil(bytes / MIB)} MiB`]);
  return found;
}

const before = baselineSeconds();
printHeader(["Problem", "Moves", "Nodes", "Native", "Memory"]);
const wiegleb = dataRows("wiegleb.tsv").map(([board, vacate, finish, moves]) => {
  const found = measure({ board, vacate, finish });
  if (found.outcome !== "gave-up" && found.moves !== Number(moves)) throw new Error(`expected ${moves}`);
  return found;
});
const triangle = TRIANGLE_VACANCIES.map((vacate) => measure({ board: "triangle36", vacate, finish: "any" }));
const baseline = (before + baselineSeconds()) / 2;
const seconds = wiegleb.reduce((sum, each) => sum + each.seconds, 0);
console.log(`\nBaseline: ${baseline.toFixed(2)} s, the mean of one before and one after.`);
printTargets({
  "wiegleb, each solved within 8 GiB": wiegleb.every(({ outcome, bytes }) => outcome === "solved" && bytes <= 8192 * MIB),
  [`wiegleb, all: ${seconds.toFixed(0)} s or ${(seconds / baseline).toFixed(0)} baselines, against at most 100`]: seconds <= 100 * baseline,
  "triangle36, every vacancy decided": triangle.every(({ outcome }) => outcome !== "gave-up"),
  "triangle36, the least is 13": Math.min(...triangle.map(({ moves }) => moves ?? Infinity)) === 13,
});
